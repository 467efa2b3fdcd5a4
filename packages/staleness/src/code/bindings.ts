/** A key and the value written beside it, as in `const MAX_TRIES: u8 = 5;` or `"port": 80,`. */
export interface Binding {
  key: string;
  value: string;
  /** The numbers, truth values and strings in the value. */
  literals: string[];
}

const MOST_LINE_CHARACTERS = 240;
/** The files in which a value needs no quotes. */
export const isSettingsFile = (path: string) =>
  /\.(?:ya?ml|ini|cfg|conf|properties|env)$|(?:^|\/)\.env[\w.]{0,20}$/i.test(path);

/** Finds the few lines that are worth a closer look: those with a literal soon after a `=` or `:`. */
const LITERAL_AHEAD =
  /[=:][ \t]{0,40}(?:[\w:.]{1,40}\()?[-["'\d]|[=:][ \t]{0,40}(?:[Tt]rue|[Ff]alse)\b|^#define /gm;
const MODIFIERS = String.raw`(?:[\w<>\[\]()#-]{1,30} ){0,5}`;
const KEY = String.raw`["']?(?:self\.|this\.)?([A-Za-z_$][\w$.-]{0,80})["']?`;
const TYPE = String.raw`(?:: ?[\w&<>\[\]:;' |]{1,60}? ?(?==))?`;
const BINDING = new RegExp(String.raw`^(?:#define (\w+) +|${MODIFIERS}${KEY}${TYPE} *[=:](?![=:>]) *)(.+)$`);
const BARE_SETTING = /^(?:- |export )?([A-Za-z_][\w.-]{0,80}) ?[=:] ?([\w./@-]+|\[[\w./@, -]+\])$/;
const LITERAL = /"([^"]*)"|'([^']*)'|(?<![\w.])(\d[\d_]*(?:\.\d+)*)|\b([Tt]rue|[Ff]alse)\b/g;
/** The letters that a value may hold besides its literals: a wrapper such as `Duration::from_secs(`, a type or a unit. */
const WRAPPING = /[\w:.]+\(|[uif]\d+|usize|as const|(?<=0)(?:ms|[Lfsmh])\b/g;

/** The bindings in some code that are each on a line of their own. */
export function bindingsOf(text: string): Binding[] {
  const bindings: Binding[] = [];
  LITERAL_AHEAD.lastIndex = 0;
  for (let match = LITERAL_AHEAD.exec(text); match; match = LITERAL_AHEAD.exec(text)) {
    const start = text.lastIndexOf("\n", match.index) + 1;
    const end = text.indexOf("\n", match.index) + 1 || text.length;
    LITERAL_AHEAD.lastIndex = end;
    const binding = end - start > MOST_LINE_CHARACTERS ? undefined : bindingIn(text.slice(start, end).trim());
    if (binding) bindings.push(binding);
  }
  return bindings;
}

/** In a file of settings, a value needs no quotes: `branch: main`, `targets: [linux, macos]`, `LEVEL=debug`. */
export function settingsIn(text: string): Binding[] {
  return text.split("\n").flatMap((line) => {
    const trimmed = line.length > MOST_LINE_CHARACTERS ? "" : line.trim();
    const [, key, value] = BARE_SETTING.exec(trimmed) ?? [];
    const literals = value?.match(/[^\s,[\]]+/g);
    return (key && value && literals ? { key, value, literals } : bindingIn(trimmed)) ?? [];
  });
}

function bindingIn(line: string): Binding | undefined {
  const [, macro, named, written] = BINDING.exec(line) ?? [];
  const key = macro ?? named;
  if (!key || !written) return undefined;
  // The text has one character for each byte.
  const value = Buffer.from(written.replace(/[;,]$/, ""), "latin1").toString();
  const rest = value.replace(LITERAL, "0").replace(WRAPPING, "");
  if (/[A-Za-z]/.test(rest)) return undefined;
  const literals = [...value.matchAll(LITERAL)].map(
    ([, double, single, number, truth]) =>
      double ?? single ?? number?.replaceAll("_", "") ?? truth?.toLowerCase() ?? "",
  );
  return literals.length > 0 ? { key, value, literals } : undefined;
}
