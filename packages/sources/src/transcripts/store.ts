import type { ConversationStore } from "@codealmanac/core";
import { listTranscripts } from "./files.js";
import { peekAt, withTranscript } from "./open.js";
import { emptyPart, partsOf } from "./parts.js";
import { anchorAt, marksOf } from "./recognise.js";

export const conversations: Required<ConversationStore> = {
  list: async () => listTranscripts(),

  async describe(path) {
    const head = await peekAt(path);
    if (!head?.cwd || head.sidechain) return undefined;
    const { id, agent, cwd, forkedFrom } = head;
    return { id, agent, cwd, ...(forkedFrom ? { forkedFrom } : {}) };
  },

  read: (path, options) =>
    withTranscript(
      path,
      async (transcript) => {
        for await (const part of partsOf(transcript, options)) return part;
        return emptyPart(transcript, options.from);
      },
      options.signal,
    ),

  anchorAt: (path, position) => withTranscript(path, ({ file }) => anchorAt(file, position)),

  marks: (path, options) =>
    withTranscript(path, (transcript) => marksOf(transcript, options), options.signal),
};
