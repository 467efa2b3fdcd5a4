import { homedir } from "node:os";
import { basename, resolve } from "node:path";
import {
  AlmanacError,
  createProjectFolderTest,
  type SourceContext,
  type SourceText,
} from "@codealmanac/core";
import { filesOfThread } from "./files.js";
import { type OpenTranscript, withTranscript } from "./open.js";
import { outlineOf } from "./outline.js";
import { partsOf } from "./parts.js";
import { hasGap } from "./slim.js";
import { conversations } from "./store.js";

/** All the parts are held at once. */
const MOST_MEGABYTES = 16;

/** Reads `transcript:PATH` or `transcript:latest`. */
export async function readTranscript(input: string, context: SourceContext): Promise<SourceText[]> {
  const { maxBytes, signal } = context;
  const name = input.replace(/^transcript:/, "");
  if (!name) {
    throw new AlmanacError("usage", "transcript: names no conversation", {
      hint: "Use transcript:PATH or transcript:latest.",
    });
  }
  const belongs =
    name === "latest" ? (context.isProjectFolder ?? createProjectFolderTest(context)) : () => true;
  // A shell does not expand a tilde that follows the colon.
  const named = resolve(context.cwd, name.replace(/^~(?=[\\/])/, homedir));
  const path = name === "latest" ? await latest(belongs, context) : named;

  const sources: SourceText[] = [];
  let bytes = 0;
  let lastLabel = "";
  async function readParts(opened: OpenTranscript): Promise<void> {
    const transcript = { ...opened, toTheEnd: true };
    const damaged = (await outlineOf(transcript, signal)).files.get(transcript.path)?.damaged;
    if (damaged) {
      const lines = damaged === 1 ? "1 line that is not JSON is" : `${damaged} lines that are not JSON are`;
      context.warn({ code: "input-skipped", message: `${basename(transcript.path)}: ${lines} left out` });
    }
    for await (const { label, text, origin } of partsOf(transcript, { from: 0, maxBytes, belongs, signal })) {
      lastLabel = label;
      if (!text) continue;
      bytes += Buffer.byteLength(text);
      if (bytes > MOST_MEGABYTES * 2 ** 20) {
        throw new AlmanacError(
          "input-too-large",
          `the conversation has over ${MOST_MEGABYTES} MB of speech`,
          {
            hint: "Use `codealmanac sync`, which takes it a part at a time.",
          },
        );
      }
      if (hasGap(text)) {
        context.warn({
          code: "input-skipped",
          message: `${label}: a message too long to read is left out`,
        });
      }
      sources.push({ label, text, origin });
    }
  }
  for (const each of filesOfThread(path)) await withTranscript(each, readParts, signal);
  if (sources.length > 0) return sources;
  throw new AlmanacError("input-empty", `nothing was said in ${lastLabel}`, { hint: "Name another one." });
}

async function latest(belongs: (cwd: string) => boolean, { signal, warn }: SourceContext): Promise<string> {
  const newestFirst = (await conversations.list()).sort((a, b) => b.modifiedMs - a.modifiedMs);
  for (const { path } of newestFirst) {
    signal?.throwIfAborted();
    const held = await conversations.describe(path).catch((error) => {
      if (!(error instanceof AlmanacError)) throw error;
      warn({ code: "input-skipped", message: error.message });
    });
    if (!held || !belongs(held.cwd)) continue;
    // Opening an agent and closing it again leaves a transcript with nothing in it.
    if ((await conversations.read(path, { from: 0, maxBytes: 1024, belongs, signal })).text) return path;
  }
  throw new AlmanacError("input-not-found", "no Claude Code or Codex conversation was held in this project", {
    hint: "Name one with transcript:PATH, or set CLAUDE_CONFIG_DIR or CODEX_HOME if they are kept elsewhere.",
  });
}
