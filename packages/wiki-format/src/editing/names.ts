import { appendItem, removeValue, setValue } from "./yaml.js";
import { valueAt, type YamlPath } from "./yaml-place.js";

/** A list of names in YAML. With `commas`, as in a page's frontmatter, `a, b` is a list too. */
export interface NameList {
  path: YamlPath;
  commas?: boolean;
}

/** Replaces each name with what `change` gives, and removes it for undefined. */
export function changeNames(
  yaml: string,
  { path, commas }: NameList,
  change: (name: string) => string | undefined,
): string {
  const value = valueAt(yaml, path);
  if (Array.isArray(value)) {
    return value.reduceRight<string>((text, item: unknown, at) => {
      if (typeof item !== "string" && typeof item !== "boolean") return text;
      const name = change(String(item));
      if (name === undefined) return removeValue(text, [...path, at]);
      return name === String(item) ? text : setValue(text, [...path, at], name);
    }, yaml);
  }
  if (typeof value !== "string" && typeof value !== "boolean") return yaml;
  const parts = commas ? String(value).split(",") : [String(value)];
  const kept = parts.flatMap((part) => {
    const name = part.trim() && change(part.trim());
    return name === undefined ? [] : part.replace(part.trim(), () => name);
  });
  if (kept.join() === String(value)) return yaml;
  return setValue(yaml, path, kept.length > 0 ? kept.join().trim() : []);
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
