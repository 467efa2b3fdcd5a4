import { createReadStream, writeSync } from "node:fs";
import { type FileHandle, mkdtemp, open, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import { headOf } from "./entries.js";
import { WINDOW_BYTES } from "./lines.js";
import { type TranscriptHead, textAt } from "./record.js";

export interface OpenTranscript {
  path: string;
  /** The plain bytes, also of a compressed transcript. */
  file: FileHandle;
  head: TranscriptHead;
  /** It is read just once, so a last line without a newline cannot be left for later. */
  toTheEnd?: boolean;
}

const refusal = (path: string, reason: string, cause?: unknown) =>
  new AlmanacError("input-unreadable", `cannot read the transcript ${basename(path)}: ${reason}`, {
    hint: "Name a .jsonl file that Claude Code or Codex wrote, or use transcript:latest.",
    cause,
  });

export const peekAt = (path: string) => withPlainFile(path, headOf, { enoughBytes: WINDOW_BYTES });

export function withTranscript<T>(
  path: string,
  use: (transcript: OpenTranscript) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const useHead = async (file: FileHandle) => {
    const head = await headOf(file, signal);
    if (head) return use({ path, file, head });
    throw new AlmanacError("input-unreadable", "the file holds no Claude Code or Codex conversation", {
      hint: "Name a .jsonl file from ~/.claude/projects or ~/.codex/sessions, or use transcript:latest.",
    });
  };
  return withPlainFile(path, useHead, { signal });
}

export async function explainingFailure<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const code = textAt(error, "syscall") && textAt(error, "code");
    throw code ? refusal(path, code === "ENOENT" ? "it does not exist" : code, error) : error;
  }
}

interface Unpacking {
  /** Only the beginning is wanted. */
  enoughBytes?: number;
  signal?: AbortSignal;
}

function withPlainFile<T>(
  path: string,
  use: (file: FileHandle) => Promise<T>,
  unpacking: Unpacking,
): Promise<T> {
  return explainingFailure(path, async () => {
    // Opening a pipe would wait for ever.
    if (!(await stat(path)).isFile()) throw refusal(path, "it is not a file");
    const compressed = path.endsWith(".zst");
    const file = compressed ? await openNameless() : await open(path);
    try {
      if (compressed) await unpack(path, file, unpacking);
      return await use(file);
    } finally {
      await file.close();
    }
  });
}

/** A temporary file that is deleted while it is open, so that not even a crash leaves a conversation in it. */
async function openNameless(): Promise<FileHandle> {
  const folder = await mkdtemp(join(tmpdir(), "codealmanac-"));
  try {
    return await open(join(folder, "transcript"), "w+");
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function unpack(
  path: string,
  into: FileHandle,
  { enoughBytes = Infinity, signal }: Unpacking,
): Promise<void> {
  // Node has Zstandard only from 22.15.
  const { Decompress } = await import("fzstd");
  let size = 0;
  const decompressor = new Decompress((bytes) => {
    for (let at = 0; at < bytes.length; ) at += writeSync(into.fd, bytes, at);
    size += bytes.length;
  });
  try {
    for await (const chunk of createReadStream(path, { signal })) {
      decompressor.push(chunk);
      if (size >= enoughBytes) return;
    }
    decompressor.push(new Uint8Array(), true);
  } catch (error) {
    signal?.throwIfAborted();
    throw textAt(error, "syscall") ? error : refusal(path, "it cannot be decompressed", error);
  }
}
