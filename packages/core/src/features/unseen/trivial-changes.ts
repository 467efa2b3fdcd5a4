// Tells the changes to a file that say nothing, by their lines. A doubtful case is kept: dropping it would be for good.

import { announcesBump } from "../../model/commit-messages.js";
import { saysGenerated } from "../../model/machine-made.js";
import { fateOf, hunksOf, sideOfHunks } from "../../model/patches.js";

const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|deno\.json|(?:Cargo|pyproject|libs\.versions)\.toml|go\.mod|pom\.xml|Gemfile|mix\.exs|pubspec\.yaml|Chart\.yaml|setup\.(?:py|cfg)|requirements[\w-]*\.txt|build\.gradle(?:\.kts)?|VERSION|_*version_*\.\w+)$|\.(?:gemspec|csproj)$/;
const RELEASE_NOTES = /(?:^|\/)(?:(?:changelog|changes|history|news)(?:\.\w+)?|\.changeset\/[^/]+)$/i;
const ANY_VERSION = /(?<![\w.])v?\d+(?:\.\d+)+(?:[-+][\w.-]+)?/g;
/** Outside a manifest, 1.5 may be any value. A workflow pins an action by `@v4` or by a commit. */
const SURE_VERSION = /(?<![\w.])v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?|@(?:v[\d.]+|[0-9a-f]{40})\b/g;
const INDENTED_LANGUAGE = /\.(?:pyi?|ya?ml|mk|coffee|hs|nim|sass|pug|haml|fs)$|(?:^|\/)(?:GNU)?makefile$/i;
/** An escape comes first, so that an escaped quote never starts a search for the end of a string. */
const TOKEN = /\\.|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\p{L}\p{N}_$]+|\S/gu;
const CLOSERS = new Set([")", "]", "}"]);
const OPTIONAL_SEMICOLONS = /\.[cm]?[jt]sx?$/;

/** Why this patch of a file says nothing, if it does not. `message` is its commit's. */
export function trivialChange(path: string, patch: string, message: string): string | undefined {
  const hunks = hunksOf(patch);
  const after = sideOfHunks(hunks, "+");
  if (/^@@ \S+ \+1[, ]/.test(hunks) && saysGenerated(path, after.slice(0, 5).join("\n"))) return "generated";
  if (announcesBump(message) && RELEASE_NOTES.test(path)) return "a version bump";
  if (fateOf(patch)) return undefined;
  const before = sideOfHunks(hunks, "-");
  if (onlyFormatting(path, before, after)) return "formatting";
  const version = MANIFEST.test(path) ? ANY_VERSION : announcesBump(message) && SURE_VERSION;
  return version && onlyVersions(before, after, version) ? "a version bump" : undefined;
}

function onlyVersions(before: string[], after: string[], version: RegExp): boolean {
  const masked = (line = "") => line.replace(version, "0");
  return before.length === after.length && before.every((line, at) => masked(line) === masked(after[at]));
}

function onlyFormatting(path: string, before: string[], after: string[]): boolean {
  const [old, now] = [tokensOf(path, before), tokensOf(path, after)];
  for (const token of old) if (token !== now.next().value) return false;
  return now.next().done === true && (!INDENTED_LANGUAGE.test(path) || shapeOf(before) === shapeOf(after));
}

/** Without what formatters change: white space, the kind of quote, a last comma, and JavaScript's semicolons. */
function* tokensOf(path: string, lines: string[]): Generator<string> {
  const dropsSemicolons = OPTIONAL_SEMICOLONS.test(path);
  let comma = false;
  for (const line of lines) {
    for (const [token] of line.matchAll(TOKEN)) {
      if (comma && !CLOSERS.has(token)) yield ",";
      comma = token === ",";
      if (comma || (token === ";" && dropsSemicolons)) continue;
      yield token.length > 1 && token.startsWith("'") ? `"${token.slice(1, -1)}"` : token;
    }
  }
  if (comma) yield ",";
}

/** How deep each line stands, by rank and not by width. Lines inside brackets have no depth of their own. */
function shapeOf(lines: string[]): string {
  const widths: number[] = [];
  let open = 0;
  for (const line of lines.filter((each) => each.trim() !== "")) {
    if (open === 0) widths.push(line.length - line.trimStart().length);
    for (const [token] of line.matchAll(TOKEN)) {
      if ("([{".includes(token)) open++;
      else if (CLOSERS.has(token)) open = Math.max(0, open - 1);
    }
  }
  const ranks = [...new Set(widths)].sort((a, b) => a - b);
  return widths.map((width) => (width === 0 ? "-" : ranks.indexOf(width))).join(" ");
}
