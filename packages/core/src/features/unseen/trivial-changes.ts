// Tells the changes to a file that say nothing, by their lines. A doubtful case is kept: dropping it would be for good.

import { announcesBump } from "../../model/commit-messages.js";
import { saysGenerated } from "../../model/machine-made.js";
import { fateOf, hunksOf, sideOfHunks } from "../../model/patches.js";

const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|deno\.json|(?:Cargo|pyproject|libs\.versions)\.toml|go\.mod|pom\.xml|Gemfile|mix\.exs|pubspec\.yaml|Chart\.yaml|setup\.(?:py|cfg)|requirements[\w-]*\.txt|build\.gradle(?:\.kts)?|VERSION|_*version_*\.\w+)$|\.(?:gemspec|csproj)$/;
const RELEASE_NOTES =
  /(?:^|\/)(?:(?:changelog|changes|history|news)(?:\.(?:md|rst|txt|adoc))?|\.changeset\/[^/]+)$/i;
const ANY_VERSION = /(?<![\w.])v?\d+(?:\.\d+)+(?:[-+][\w.-]+)?/g;
/** Outside a manifest, 1.5 may be any value. A workflow pins an action by `@v4` or by a commit. */
const SURE_VERSION = /(?<![\w.])v?\d+\.\d+\.\d+(?:[-+][\w.-]+)?|@(?:v[\d.]+|[0-9a-f]{40})\b/g;
const INDENTED_LANGUAGE = /\.(?:pyi?|ya?ml|mk|coffee|hs|nim|sass|pug|haml|fs)$|(?:^|\/)(?:GNU)?makefile$/i;
/** An escape comes first, so that an escaped quote never starts a search for the end of a string. */
const TOKEN = /\\.|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\p{L}\p{N}_$]+|\S/gu;
const CLOSERS = new Set([")", "]", "}"]);
const OPTIONAL_SEMICOLONS = /\.[cm]?[jt]sx?$/;
/** These give both kinds of quote the same meaning, whatever stands between them. */
const EQUAL_QUOTES = /\.(?:[cm]?[jt]sx?|pyi?|vue|svelte|html?|s?css|less)$/;
/** In these the kind of quote tells a string from a character or a name. */
const DISTINCT_QUOTES = /\.(?:sql|c|h|cc|cpp|hpp|cs|java|kt|go|rs|exs?|erl|json)$/;
/** Elsewhere, as in a shell, Ruby or YAML, only one kind of quote expands these. */
const EXPANDED = /[$`\\]|#\{/;
/** A space parts the words of a command, so `rm $dir/*` is not `rm $dir /*`. A script often has no extension. */
const COMMANDS = /\.(?:sh|bash|zsh|fish|ps1|bat|cmd|mk)$|(?:^|\/)\.?[^./]+$/;
/** In these `(a,)` is a tuple and `(a)` is not. */
const TUPLES = /\.(?:pyi?|rs)$/;

/** Why this patch of a file says nothing, if it does not. `message` is its commit's. */
export function trivialChange(path: string, patch: string, message: string): string | undefined {
  const hunks = hunksOf(patch);
  const after = sideOfHunks(hunks, "+");
  if (/^@@ \S+ \+1[, ]/.test(hunks) && saysGenerated(path, after.slice(0, 5).join("\n"))) return "generated";
  if (announcesBump(message) && RELEASE_NOTES.test(path)) return "a version bump";
  if (fateOf(patch)) return undefined;
  if (/^old mode /m.test(patch)) return hunks ? undefined : "a file's mode";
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
  if (COMMANDS.test(path) && commandsOf(before) !== commandsOf(after)) return false;
  if (TUPLES.test(path) && singleTuplesIn(before) !== singleTuplesIn(after)) return false;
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
      yield mayBeRequoted(path, token) ? `"${token.slice(1, -1)}"` : token;
    }
  }
  if (comma) yield ",";
}

function mayBeRequoted(path: string, token: string): boolean {
  if (token.length < 2 || !token.startsWith("'")) return false;
  return EQUAL_QUOTES.test(path) || !(DISTINCT_QUOTES.test(path) || EXPANDED.test(token));
}

/** Each line that is not blank, with one space between its words. */
function commandsOf(lines: string[]): string {
  return lines.flatMap((line) => line.trim().split(/\s+/).join(" ") || []).join("\n");
}

/** Counts the brackets such as `(a,)`, whose only comma is the last and which are not those of a call. */
function singleTuplesIn(lines: string[]): number {
  const open: { mayBeTuple: boolean; commas: number }[] = [];
  let [count, last] = [0, ""];
  for (const line of lines) {
    for (const { 0: token, index } of line.matchAll(TOKEN)) {
      const inner = open.at(-1);
      if (token === "," && inner) inner.commas++;
      else if ("([{".includes(token))
        open.push({ mayBeTuple: token === "(" && !/[\w)\]!>]/.test(line[index - 1] ?? ""), commas: 0 });
      else if (CLOSERS.has(token) && open.pop()?.mayBeTuple && inner?.commas === 1 && last === ",") count++;
      last = token;
    }
  }
  return count;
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
