import type { Layout } from "../project/project.js";

/** In the `almanac/` layout, these top folders hold AlmanacCode's manual and state. */
const RESERVED = /^(?:manual|jobs)\//;

/** The id of the page at `path` (from the project root, with forward slashes); undefined if it is no page. */
export function pageIdOf(layout: Layout, path: string): string | undefined {
  if (!path.startsWith(`${layout.pagesDir}/`) || !/\.md$/i.test(path)) return undefined;
  const inside = path.slice(layout.pagesDir.length + 1);
  // Hidden names are editors' state and lock files.
  if (inside.startsWith(".") || inside.includes("/.")) return undefined;
  const id = inside.slice(0, -".md".length).normalize("NFC");
  if (layout.wikiDir === ".almanac") return id;
  return RESERVED.test(id) ? undefined : id.replace(/\/README$/, "");
}

/** Lower case, with each run of anything but letters and digits, in any script, as one hyphen. */
export function slugOf(name: string): string {
  const lower = name.normalize("NFC").toLowerCase();
  return lower.replace(/[^\p{L}\p{N}\p{M}]+/gu, "-").replace(/^-|-$/g, "") || lower.trim();
}

export const stemOf = (id: string) => id.slice(id.lastIndexOf("/") + 1);
