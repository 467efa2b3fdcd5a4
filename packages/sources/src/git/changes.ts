import { join, posix, relative, sep } from "node:path";
import { machineMade, type SourceContext } from "@codealmanac/core";
import type { FilePatch } from "@codealmanac/git-snapshot";
import { namesInBrief } from "../names-in-brief.js";
import { fencedDiff, nameAsCode, paragraphs } from "./markdown.js";
import type { MaterialSection } from "./parts.js";

export function inWiki({ tree, root, wikiDir, isInWiki }: SourceContext, path: string): boolean {
  if (isInWiki) return isInWiki(relative(root, join(tree.top, path)).replaceAll(sep, "/"));
  return path.startsWith(`${relative(tree.top, join(root, wikiDir)).replaceAll(sep, "/")}/`);
}

/** Why a file is left out whatever it holds, if it is. */
export function omissionOf(context: SourceContext, path: string): string | undefined {
  if (inWiki(context, path)) return "the wiki";
  return machineMade(posix.basename(path)) === "a lock file" ? "lock file" : undefined;
}

/** A section for each patch worth reading, and one that names the other files. */
export function describeChanges(context: SourceContext, files: FilePatch[]) {
  const patches: MaterialSection[] = [];
  const leftOut: string[] = [];
  const lines: string[] = [];
  for (const file of files) {
    const reason = omissionOf(context, file.path) ?? ("omitted" in file ? file.omitted : undefined);
    if (reason) {
      leftOut.push(`${file.path} (${reason})`);
      lines.push(`- ${nameAsCode(file.path)} (${reason})`);
    } else if ("patch" in file) {
      const text = paragraphs(`## Changes to ${nameAsCode(file.path)}`, fencedDiff(file.patch));
      patches.push({ name: `the patch of ${file.path}`, text });
    }
  }
  const list = { name: "the list of files left out", text: paragraphs("## Left out", lines.join("\n")) };
  return { sections: leftOut.length > 0 ? [...patches, list] : patches, leftOut };
}

export function warnLeftOut(context: SourceContext, input: string, leftOut: string[]): void {
  if (leftOut.length === 0) return;
  context.warn({ code: "input-skipped", message: `left out of ${input}: ${namesInBrief(leftOut)}` });
}
