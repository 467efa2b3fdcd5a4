import type { PatchedFile } from "@codealmanac/core";
import { rawPath, splitPatches } from "@codealmanac/git-snapshot";

/** Nobody wrote a larger change to one file by hand. */
export const MOST_FILE_BYTES = 1024 * 1024;
/** Past this, the rest of a commit's files are only named. */
const MOST_COMMIT_BYTES = 16 * MOST_FILE_BYTES;
/** Enough for the lines above a patch's first hunk, which name its file. */
const HEADER_BYTES = 20_000;

/** The end of the line before a commit's id or a file's header. No line inside a patch can look like either. */
const BOUNDARY = /\n(?=([0-9a-f]{40,64})\n|diff --git )/g;
/** The most of a chunk's end that may be the start of a boundary. */
const OVERLAP = 66;

/** Reads the output of `git diff-tree --stdin -p` as it comes, and holds no more than one commit of it. */
export function createPatchReader(receive: (commit: string, files: PatchedFile[]) => void) {
  let commit: string | undefined;
  let files: PatchedFile[] = [];
  let commitBytes = 0;
  let section = "";
  let sectionBytes = 0;
  let unread = "\n";

  const isTooLarge = () => sectionBytes > MOST_FILE_BYTES || commitBytes > MOST_COMMIT_BYTES;

  function append(text: string): void {
    sectionBytes += text.length;
    if (!isTooLarge()) section += text;
    else section = (section + text).slice(0, HEADER_BYTES);
  }

  function endSection(): void {
    const [file] = section.startsWith("\ndiff --git ") ? splitPatches(rawPath.toText(section.slice(1))) : [];
    if (file) files.push(isTooLarge() ? { path: file.path, omitted: "too large" } : file);
    commitBytes += isTooLarge() ? 0 : sectionBytes;
    section = "";
    sectionBytes = 0;
  }

  function startCommit(next?: string): void {
    if (commit) receive(commit, files);
    commit = next;
    files = [];
    commitBytes = 0;
  }

  /** Takes in all of `unread` but its last `held` characters. */
  function read(held: number): void {
    const end = Math.max(0, unread.length - held);
    let from = 0;
    for (const { index, 1: id } of unread.matchAll(BOUNDARY)) {
      if (index >= end) break;
      append(unread.slice(from, index));
      endSection();
      if (id) startCommit(id);
      from = index;
    }
    append(unread.slice(from, end));
    unread = unread.slice(end);
  }

  return {
    write(chunk: Buffer): void {
      unread += chunk.toString("latin1");
      read(OVERLAP);
    },
    end(): void {
      // The output's last line break belongs to no patch.
      read(1);
      endSection();
      startCommit();
    },
  };
}
