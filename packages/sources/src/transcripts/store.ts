import { readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { AlmanacError, type ConversationStore } from "@codealmanac/core";
import { headOf, withTranscript } from "./entries.js";
import { emptyPart, partsOf } from "./parts.js";
import { textAt } from "./record.js";

export const conversations: ConversationStore = {
  async list() {
    const claude = resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));
    const codex = resolve(process.env.CODEX_HOME || join(homedir(), ".codex"));
    // Deeper in Claude Code's folder are only its subagents' transcripts.
    return [...filesIn(join(claude, "projects"), 1), ...filesIn(join(codex, "sessions"), 3)];
  },

  async describe(path) {
    const head = await withTranscript(path, headOf);
    return head?.cwd && !head.sidechain ? { id: head.id, agent: head.agent, cwd: head.cwd } : undefined;
  },

  read: (path, options) =>
    withTranscript(path, async (file) => {
      const head = await headOf(file, options.signal);
      if (!head) throw notAConversation();
      for await (const part of partsOf(file, head, options)) return part;
      return emptyPart(head, options.from);
    }),
};

export function notAConversation(): AlmanacError {
  return new AlmanacError("input-unreadable", "the file holds no Claude Code or Codex conversation", {
    hint: "Name a .jsonl file from ~/.claude/projects or ~/.codex/sessions, or use transcript:latest.",
  });
}

/** Synchronous, since thousands of small calls cost several times as much through the thread pool. */
function filesIn(folder: string, depth: number): { path: string; size: number; modifiedMs: number }[] {
  return (ifPresent(folder, () => readdirSync(folder)) ?? []).flatMap((name) => {
    const path = folder + sep + name;
    if (!name.endsWith(".jsonl")) return depth > 0 ? filesIn(path, depth - 1) : [];
    const stats = ifPresent(path, () => statSync(path));
    return stats?.isFile() ? { path, size: stats.size, modifiedMs: stats.mtimeMs } : [];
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
