import { AlmanacError, type SourceContext } from "@codealmanac/core";
import type { FilePatch } from "@codealmanac/git-snapshot";
import { describeChanges } from "../git/changes.js";
import { paragraphs } from "../git/markdown.js";
import type { Api } from "./gh.js";
import { ChangedFile } from "./replies.js";

/** The discussion is worth having without the diff, which GitHub fails to make for some large pull requests. */
export async function readChanges(
  context: SourceContext,
  api: Api,
  number: number,
  expected: number,
): Promise<ReturnType<typeof describeChanges>> {
  try {
    return describeChanges(context, await readFiles(api, number, expected));
  } catch (error) {
    if (!(error instanceof AlmanacError) || error.code !== "github-failed") throw error;
    const text = paragraphs("## Left out", "The whole diff is left out, because GitHub did not send it.");
    return {
      sections: [{ name: "the note on the diff", text }],
      leftOut: [`the whole diff (${error.message})`],
    };
  }
}

/** The diff, file by file: GitHub refuses to send it in one piece for a large pull request. */
async function readFiles(api: Api, number: number, expected: number): Promise<FilePatch[]> {
  const files = await api.all(`pulls/${number}/files`, ChangedFile);
  if (files.length < expected) {
    const message = `GitHub lists only ${files.length} of the ${expected} files of pull request ${number}`;
    throw new AlmanacError("input-too-large", message, {
      hint: "Fetch its branch and ingest git:range:A..B.",
    });
  }
  return files.map(({ filename: path, previous_filename, status, changes, patch }) => {
    if (!patch && changes > 0) return { path, omitted: "too large for GitHub to send" };
    if (!patch && !previous_filename) return { path, omitted: "binary, or no line changed" };
    const before = status === "added" ? "/dev/null" : `a/${previous_filename ?? path}`;
    const after = status === "removed" ? "/dev/null" : `b/${path}`;
    return { path, patch: `--- ${before}\n+++ ${after}\n${patch ?? ""}` };
  });
}
