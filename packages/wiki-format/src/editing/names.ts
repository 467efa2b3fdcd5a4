import { appendItem, changeValues, setValue, type ValueChange } from "./yaml.js";
import { dataOf, valueAt, valueIn, type YamlPath } from "./yaml-place.js";

/** A list of names in YAML. With `commas`, as in a page's frontmatter, `a, b` is a list too. */
export interface NameList {
  path: YamlPath;
  commas?: boolean;
}

type NameChange = (name: string) => string | undefined;

/** Replaces each name in one list or several with what `change` gives, and removes it for undefined. */
export function changeNames(
  yaml: string,
  lists: NameList | NameList[],
  change: (name: string) => string | undefined,
): string {
  const data = dataOf(yaml);
  return changeValues(
    yaml,
    [lists].flat().flatMap((list) => changesIn(valueIn(data, list.path), list, change)),
  );
}

function changesIn(value: unknown, { path, commas }: NameList, change: NameChange): ValueChange[] {
  if (Array.isArray(value)) {
    return value.flatMap((item: unknown, at) => {
      if (typeof item !== "string" && typeof item !== "boolean") return [];
      const name = change(String(item));
      return name === String(item) ? [] : { path: [...path, at], value: name };
    });
  }
  if (typeof value !== "string" && typeof value !== "boolean") return [];
  const parts = commas ? String(value).split(",") : [String(value)];
  const kept = parts.flatMap((part) => {
    const name = part.trim() && change(part.trim());
    return name === undefined ? [] : part.replace(part.trim(), () => name);
  });
  if (kept.join() === String(value)) return [];
  return [{ path, value: kept.length > 0 ? kept.join().trim() : [] }];
}

/** Adds a name at the end of the list, making the list if there is none. */
export function addName(yaml: string, { path, commas }: NameList, name: string): string {
  const value = valueAt(yaml, path);
  if (value === undefined || value === "") return setValue(yaml, path, [name]);
  if (typeof value !== "string" && typeof value !== "boolean") return appendItem(yaml, path, name);
  const old = String(value).trim();
  const comma = /, */.exec(old)?.[0];
  // A single name becomes a real list, which every reader understands.
  return setValue(yaml, path, commas && comma ? old.replace(/,?$/, comma) + name : [old, name]);
}
