// Where the agents keep their transcripts. The calls are synchronous, since thousands of small ones cost several
// times as much through the thread pool.
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import { textAt } from "./record.js";

const CODEX_FOLDERS = ["sessions", "archived_sessions"];
const ROLLOUT = /^rollout-.*-([\da-f]{8}-[\da-f-]{27})(?:_([\da-f-]{36}))?\.jsonl(?:\.zst)?$/;

const threadOf = (path: string) => ROLLOUT.exec(basename(path))?.[1];

/** The files of each Codex thread at the last listing. Sync reads many threads, and must not list all for each. */
let listedThreads = new Map<string, string[]>();

export function listTranscripts(): { path: string; size: number; modifiedMs: number }[] {
  const claude = resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));
  const codex = resolve(process.env.CODEX_HOME || join(homedir(), ".codex"));
  const rollouts = rolloutsIn(codex);
  listedThreads = groupByThread(rollouts);
  // Deeper in Claude Code's folder are only its subagents' transcripts.
  return [...pathsIn(join(claude, "projects"), 1), ...rollouts].flatMap((path) => {
    const stats = ifPresent(path, () => statSync(path));
    return stats?.isFile() ? { path, size: stats.size, modifiedMs: stats.mtimeMs } : [];
  });
}

/**
 * Codex leaves a thread's file as it is when turns are reverted, and goes on in `rollout-TIME-THREAD_ID.jsonl` with a
 * second id after the thread's. This gives that id, which sorts by time, or "" for any other file.
 */
export const sequelIdOf = (path: string) => ROLLOUT.exec(basename(path))?.[2] ?? "";

/** The files that hold the same Codex thread as `path` now, itself among them, oldest first. */
export function filesOfThread(path: string): string[] {
  const thread = threadOf(path);
  if (!thread) return [path];
  listedThreads.delete(thread);
  const folder = dirname(path);
  const top = [folder, resolve(folder, "../../..")].find((each) => CODEX_FOLDERS.includes(basename(each)));
  const nearby = top ? rolloutsIn(dirname(top)) : pathsIn(folder, 0);
  return oldestFirst(
    path,
    nearby.filter((each) => threadOf(each) === thread),
  );
}

/** Like `filesOfThread`, but as they were last listed, unless one of them has moved since. */
export function listedFilesOfThread(path: string): string[] {
  const listed = listedThreads.get(threadOf(path) ?? "");
  return listed?.includes(path) && listed.every(existsSync) ? oldestFirst(path, listed) : filesOfThread(path);
}

function groupByThread(paths: string[]): Map<string, string[]> {
  const threads = new Map<string, string[]>();
  for (const path of paths) {
    const thread = threadOf(path);
    if (thread) threads.set(thread, [...(threads.get(thread) ?? []), path]);
  }
  return threads;
}

/** Of two copies of one file, `path` is the one that is kept. */
function oldestFirst(path: string, others: string[]): string[] {
  const bySequel = new Map([...others, path].map((each) => [sequelIdOf(each), each]));
  return [...bySequel].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each);
}

const rolloutsIn = (home: string) => CODEX_FOLDERS.flatMap((name) => pathsIn(join(home, name), 3));

function pathsIn(folder: string, depth: number): string[] {
  return (ifPresent(folder, () => readdirSync(folder)) ?? []).flatMap((name) => {
    const path = folder + sep + name;
    if (name.endsWith(".jsonl") || name.endsWith(".jsonl.zst")) return path;
    return depth > 0 ? pathsIn(path, depth - 1) : [];
  });
}

function ifPresent<T>(path: string, look: () => T): T | undefined {
  try {
    return look();
  } catch (cause) {
    const code = textAt(cause, "code");
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw new AlmanacError("input-unreadable", `cannot look for conversations in ${path}: ${code}`, {
      hint: "Make it readable, or point CLAUDE_CONFIG_DIR or CODEX_HOME elsewhere.",
      cause,
    });
  }
}
