import { lstat, open } from "node:fs/promises";
import { join } from "node:path";
import type { SourceContext } from "@codealmanac/core";
import type { FilePatch } from "@codealmanac/git-snapshot";
import { decodeText } from "@codealmanac/wiki-format/text";
import { omissionOf } from "./changes.js";
import { git, MAX_READ_MB, tooMuch } from "./run.js";

/** As far as Git looks for a NUL, to call a file binary. */
const SNIFF_BYTES = 8000;
/** Room for the title, the heading and the fence that surround a patch in its source. */
const FRAME_BYTES = 512;

/** Files that Git neither tracks nor ignores, as patches. `git add -N` would write to the repository. */
export async function readUntracked(context: SourceContext): Promise<FilePatch[]> {
  const listed = await git(context, ["ls-files", "--others", "--exclude-standard", "-z"]);
  const files: FilePatch[] = [];
  let size = 0;
  for (const path of listed.split("\0").filter(Boolean)) {
    context.signal?.throwIfAborted();
    const file = await readNew(context, path).catch((cause: unknown) => {
      if (!(cause instanceof Error && "syscall" in cause)) throw cause;
      return { path, omitted: "unreadable" };
    });
    files.push(file);
    size += "patch" in file ? file.patch.length : 0;
    if (size > MAX_READ_MB * 1024 * 1024) throw tooMuch();
  }
  return files;
}

async function readNew(context: SourceContext, path: string): Promise<FilePatch> {
  // An untracked .env is one that nobody has ignored yet.
  const omitted = omissionOf(context, path) ?? (/(?:^|\/)\.[^/]*$/.test(path) ? "hidden" : undefined);
  if (omitted) return { path, omitted };
  const absolute = join(context.tree.top, path);
  const stats = await lstat(absolute);
  if (!stats.isFile()) return { path, omitted: stats.isSymbolicLink() ? "link" : "another repository" };
  const handle = await open(absolute);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(SNIFF_BYTES), 0, SNIFF_BYTES, 0);
    if (!decodeText(buffer.subarray(0, bytesRead))) return { path, omitted: "binary" };
    if (stats.size > context.maxBytes) return { path, omitted: "too large" };
    const text = decodeText(await handle.readFile())?.text;
    if (text === undefined) return { path, omitted: "binary" };
    const lines = text ? text.replace(/\n$/, "").split("\n") : [];
    const header = ["--- /dev/null", `+++ b/${path}`, `@@ -0,0 +1,${lines.length} @@`];
    const patch = [...header, ...lines.map((line) => `+${line}`)].join("\n");
    const fits = Buffer.byteLength(path + patch) + FRAME_BYTES <= context.maxBytes;
    return fits ? { path, patch } : { path, omitted: "too large" };
  } finally {
    await handle.close();
  }
}
