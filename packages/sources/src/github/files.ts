import { AlmanacError } from "@codealmanac/core";
import type { FilePatch } from "../git/patch.js";
import type { Api } from "./gh.js";
import { ChangedFile } from "./replies.js";

/** The diff, file by file: GitHub refuses to send it in one piece for a large pull request. */
export async function readFiles(api: Api, number: number, expected: number): Promise<FilePatch[]> {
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
