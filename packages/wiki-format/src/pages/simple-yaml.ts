const ENTRY = /^( *)(- )?(?:([A-Za-z_][\w-]*):(?: +|$))?(.*)$/;
const SPECIAL = /^(?:null|true|false|~)$/i;
const UNSURE = /^[-?:,[\]{}#&*!|>'"%@`\s]|: | #|:$|\s$/;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;

/** A YAML map, as plain data. */
export type Fields = Record<string, unknown>;

/**
 * Reads the frontmatter that nearly every page has: one-line values, lists of them, and lists of flat
 * maps. Undefined for anything else. The yaml library would take most of the time of indexing.
 */
export function readSimpleYaml(yaml: string): Fields | undefined {
  if (/[^\P{Cc}\r\n]|[\u2028\u2029]|\r(?!\n)/u.test(yaml)) return undefined;
  const data: Fields = {};
  let list: { key: string; items: unknown[]; indent?: number; map?: Fields } | undefined;

  for (const line of yaml.split(/\r?\n/)) {
    if (line === "") continue;
    const [, spaces, dash, key, written = ""] = ENTRY.exec(line) ?? [];
    const value = key && written === "" ? null : flowValue(written);
    if (spaces === undefined || value === undefined) return undefined;
    let owner: Fields | undefined;
    if (dash) {
      if (!list || (list.indent ?? spaces.length) !== spaces.length) return undefined;
      list.indent = spaces.length;
      owner = list.map = key ? {} : undefined;
      list.items.push(owner ?? value);
      data[list.key] = list.items;
      if (!key) continue;
    } else if (spaces === "") {
      owner = data;
      list = key && value === null ? { key, items: [] } : undefined;
    } else if (spaces.length - 2 === list?.indent) owner = list.map;
    if (!key || !owner || key in owner || SPECIAL.test(key)) return undefined;
    owner[key] = value;
  }
  return data;
}

function flowValue(written: string): string | string[] | undefined {
  if (written === "[]") return [];
  if (!/^\[[^[\]{}]*\]$/.test(written)) return scalar(written);
  const items = written.slice(1, -1).split(",");
  const values = items.map((item) => scalar(item.replace(/^ +/, "")));
  return values.every((value) => value !== undefined) ? values : undefined;
}

function scalar(written: string): string | undefined {
  if (QUOTED.test(written)) return written.slice(1, -1);
  return written === "" || UNSURE.test(written) || SPECIAL.test(written) ? undefined : written;
}
