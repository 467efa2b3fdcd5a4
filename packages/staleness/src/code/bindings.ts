/** A key and the value written beside it, as in `const MAX_TRIES: u8 = 5;` or `"port": 80,`. */
export interface Binding {
  key: string;
  value: string;
  /** The numbers, truth values and strings in the value. */
  literals: string[];
  /** It shares its line with other code, as an argument or a default does. */
  isInline?: boolean;
}

const MOST_LINE_CHARACTERS = 240;
/** The files in which a value needs no quotes. */
export const isSettingsFile = (path: string) =>
  /\.(?:ya?ml|toml|ini|cfg|conf|properties|env)$|(?:^|\/)\.env[\w.]{0,20}$/i.test(path);

/** Finds the few lines that are worth a closer look: those with a literal soon after a `=`, `:` or `??`. */
const LITERAL_AHEAD = /[=:?][ \t]{0,40}(?:(?:[\w:.]{1,40}\()?[-["'\d]|(?:[Tt]rue|[Ff]alse)\b)|^#define /gm;
/** Matches from the sign on, which is far quicker to find than the key before it. */
const INLINE =
  /(?:: ?|= ?|\?\? )(?<=([A-Za-z_$][\w$]{2,60})["']?(?:: ?| ?= ?| \?\? ))(\d[\d_.]{0,20}|[Tt]rue|[Ff]alse|"[^"]{0,80}"|'[^']{0,80}')(?= ?[,;)}]|$)/g;
const TABLE = /^\[{1,2}([\w.-]{1,80})\]{1,2}$/;
/** The key of a binding that stands for the heading of a table, such as `[search]`. */
const HEADING = "[";
const MODIFIERS = String.raw`(?:[\w<>\[\]()#-]{1,30} ){0,5}`;
const KEY = String.raw`["']?(?:self\.|this\.)?([A-Za-z_$][\w$.-]{0,80})["']?`;
const TYPE = String.raw`(?:: ?[\w&<>\[\]:;' |]{1,60}? ?(?==))?`;
const BINDING = new RegExp(String.raw`^(?:#define (\w+) +|${MODIFIERS}${KEY}${TYPE} *[=:](?![=:>]) *)(.+)$`);
const BARE_SETTING = /^(?:- |export )?([A-Za-z_][\w.-]{0,80}) ?[=:] ?([\w./@-]+|\[[\w./@, -]+\])$/;
const LITERAL = /"([^"]*)"|'([^']*)'|(?<![\w.])(\d[\d_]*(?:\.\d+)*)|\b([Tt]rue|[Ff]alse)\b/g;
/** The letters that a value may hold besides its literals: a wrapper such as `Duration::from_secs(`, a type or a unit. */
const WRAPPING = /[\w:.]+\(|[uif]\d+|usize|as const|(?<=0)(?:ms|[Lfsmh])\b/g;

/** The bindings in some code. */
export function bindingsOf(text: string): Binding[] {
  const bindings: Binding[] = [];
  LITERAL_AHEAD.lastIndex = 0;
  for (let match = LITERAL_AHEAD.exec(text); match; match = LITERAL_AHEAD.exec(text)) {
    const start = text.lastIndexOf("\n", match.index) + 1;
    const end = text.indexOf("\n", match.index) + 1 || text.length;
    LITERAL_AHEAD.lastIndex = end;
    if (end - start <= MOST_LINE_CHARACTERS) bindings.push(...bindingsOfLine(text.slice(start, end).trim()));
  }
  return bindings;
}

/** In a file of settings, a value needs no quotes: `branch: main`, `targets: [linux, macos]`, `LEVEL=debug`. */
export function settingsIn(text: string): Binding[] {
  return text.split("\n").flatMap((line) => {
    const trimmed = line.length > MOST_LINE_CHARACTERS ? "" : line.trim();
    const [, table] = TABLE.exec(trimmed) ?? [];
    if (table) return { key: HEADING, value: table, literals: [] };
    const [, key, value] = BARE_SETTING.exec(trimmed) ?? [];
    const literals = value?.match(/[^\s,[\]]+/g);
    // A number may be written with underscores.
    return key && value && literals && !/^[\d_]+$/.test(value)
      ? { key, value, literals }
      : bindingsOfLine(trimmed);
  });
}

/** Gives each key of a whole file the name of its table, as in `search.wrap`, since tables often share keys. */
export function withTables(bindings: Binding[]): Binding[] {
  let table = "";
  return bindings.flatMap((binding) => {
    if (binding.key !== HEADING) return table ? { ...binding, key: `${table}.${binding.key}` } : binding;
    table = binding.value;
    return [];
  });
}

function bindingsOfLine(line: string): Binding[] {
  const [, macro, named, written] = BINDING.exec(line) ?? [];
  const whole = bindingOf(macro ?? named, written);
  if (whole) return [whole];
  const inline: Binding[] = [];
  INLINE.lastIndex = 0;
  for (let match = INLINE.exec(line); match; match = INLINE.exec(line)) {
    const binding = bindingOf(match[1], match[2]);
    if (binding) inline.push({ ...binding, isInline: true });
  }
  return inline;
}

function bindingOf(key: string | undefined, written: string | undefined): Binding | undefined {
  if (!key || !written) return undefined;
  const bare = written.endsWith(",") || written.endsWith(";") ? written.slice(0, -1) : written;
  // Most values are plain, and a file of data has tens of thousands.
  if (/^(?:\d+|true|false)$/.test(bare)) return { key, value: bare, literals: [bare] };
  // The text has one character for each byte.
  const value = /[\x80-\xff]/.test(bare) ? Buffer.from(bare, "latin1").toString() : bare;
  const rest = value.replace(LITERAL, "0").replace(WRAPPING, "");
  if (/[A-Za-z]/.test(rest)) return undefined;
  const literals = [...value.matchAll(LITERAL)].map(
    ([, double, single, number, truth]) =>
      double ?? single ?? number?.replaceAll("_", "") ?? truth?.toLowerCase() ?? "",
  );
  return literals.length > 0 ? { key, value, literals } : undefined;
}
