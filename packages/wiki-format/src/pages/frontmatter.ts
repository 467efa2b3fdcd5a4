import { isScalar, Lexer, Parser, parseDocument, visit } from "yaml";
import { lineCounter } from "../markdown/lines.js";
import type { PageProblem } from "./model.js";
import { type Fields, readSimpleYaml } from "./simple-yaml.js";

interface Parsed {
  data?: Fields;
  fault?: { message: string; offset: number };
}

const MAX_KILOBYTES = 256;
const MAX_DEPTH = 200;

/** Whether a value from YAML or JSON is a map. */
export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** From invalid YAML, keeps the keys that can be read, and reports the first fault. Lines count the opening `---`. */
export function readFrontmatter(yaml: string): { data: Fields; problems: PageProblem[] } {
  return readYaml(yaml, { subject: "the frontmatter", firstLine: 2, maxKilobytes: MAX_KILOBYTES });
}

/** `subject` is what a problem's message calls the text, and `firstLine` is where it starts in its file. */
export function readYaml(
  written: string,
  {
    subject,
    firstLine,
    maxKilobytes = Infinity,
  }: { subject: string; firstLine: number; maxKilobytes?: number },
): { data: Fields; problems: PageProblem[] } {
  // A lone carriage return, and a no-break space pasted after a key, mean what they look like. Offsets hold.
  const yaml = written.replace(/\r(?!\n)/g, "\n").replace(/^((?:[ -]* )?[\w-]+:)\u00a0/gm, "$1 ");
  const simple = readSimpleYaml(yaml);
  if (simple) return { data: simple, problems: [] };
  const { data, fault } =
    yaml.length > maxKilobytes * 1024
      ? { data: {}, fault: { message: `it is over ${maxKilobytes} KB`, offset: 0 } }
      : parse(yaml);
  if (!fault) return { data: data ?? {}, problems: [] };
  const line = lineCounter(yaml)(fault.offset) + firstLine - 1;
  const message = `${subject} is not valid: ${fault.message}`;
  const fix = "correct the YAML, and quote any value with punctuation";
  return { data: data ?? salvage(yaml), problems: [{ code: "bad-frontmatter", message, fix, line }] };
}

function parse(yaml: string): Parsed {
  if (isTooDeep(yaml)) return { fault: { message: `it is nested over ${MAX_DEPTH} levels deep`, offset: 0 } };
  try {
    // The library's own test for repeated keys takes quadratic time.
    const document = parseDocument(yaml, { prettyErrors: false, logLevel: "error", uniqueKeys: false });
    const [first] = document.errors;
    if (first) return { fault: { message: first.message, offset: first.pos[0] } };
    let fault: Parsed["fault"];
    visit(document, {
      Map(_, map) {
        const seen = new Set<unknown>();
        map.items = map.items.filter(({ key }) => {
          if (!isScalar(key)) return true;
          if (!seen.has(key.value)) return seen.add(key.value);
          const offset = key.range?.[0] ?? 0;
          if (!fault || offset < fault.offset) fault = { message: "Map keys must be unique", offset };
          return false;
        });
      },
      Scalar(_, scalar) {
        if (typeof scalar.value === "number") scalar.value = scalar.source;
      },
    });
    const data: unknown = document.toJS() ?? {};
    if (isFields(data)) return { data, fault };
    return { fault: { message: "expected lines of the form `key: value`", offset: 0 } };
  } catch (error) {
    // The library throws on an unknown alias, and on too many.
    if (!(error instanceof Error)) throw error;
    return { fault: { message: error.message, offset: 0 } };
  }
}

/** The library recurses once for each level, and a stack that runs out inside it can abort the whole process. */
export function isTooDeep(yaml: string): boolean {
  // Each level needs one of these marks, so most texts need no second pass.
  if ((yaml.match(/[[{]|[-?:]\s/g)?.length ?? 0) <= MAX_DEPTH) return false;
  const parser = new Parser();
  for (const token of new Lexer().lex(yaml)) {
    Array.from(parser.next(token));
    if (parser.stack.length > MAX_DEPTH) return true;
  }
  return false;
}

/** Cuts YAML, valid or not, before each top-level key. */
export const topLevelBlocks = (yaml: string) => yaml.split(/^(?=[^\s#-].*:)/m);

/** Reads each top-level key by itself, so that one fault costs one key at most. */
function salvage(yaml: string): Fields {
  const entries = topLevelBlocks(yaml).flatMap((block) => {
    const data = parse(block).data ?? parse(quoteValues(block)).data;
    return Object.entries(data ?? {});
  });
  return Object.fromEntries(entries.reverse());
}

/** The usual faults are prose left unquoted (a colon inside, or a backtick first), and tabs. */
function quoteValues(block: string): string {
  return block
    .replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length))
    .replace(/^( *(?:- +)?[\w-]+: +)(\S.*)$/gm, (line, key: string, value: string) =>
      parse(`key: ${value}`).data ? line : key + JSON.stringify(value.trim()),
    );
}
