import { posix } from "node:path";
import { parsePage } from "@codealmanac/wiki-format";
import type { DroppedFile, KeptCommit } from "../../features/unseen/triage.js";
import { pullRequestOf, subjectOf } from "../../model/commit-messages.js";
import { cutToTokens, tokensIn } from "../../model/tokens.js";
import { commitText } from "../../pipeline/commits/commit-text.js";
import type { WikiInterest } from "../../pipeline/commits/cut-patch.js";
import { type Source, sourceId } from "../../pipeline/inputs/source.js";
import { noteText, pathsInNote } from "../../project/note-file.js";
import type { Project } from "../../project/project.js";
import type { SeenCommit } from "../../project/seen-files.js";

/** What an item's line in the prompt's index takes beside its subject: its file, its size and its likely pages. */
export const INDEX_TOKENS = 70;
const MOST_SUBJECT_TOKENS = 50;

/** A commit or a note, ready to be handed over. */
export interface UpdateItem {
  source: Source;
  subject: string;
  /** Of the source and its line in the index. */
  tokens: number;
  isCut: boolean;
  /** Items of one unit, such as the commits of a pull request, belong in one batch. */
  unit: string;
  /** The files that it changes, less the dropped ones. */
  paths: string[];
  dropped: DroppedFile[];
  commit?: SeenCommit;
  pullRequest?: string;
  note?: { path: string; bytes: Buffer };
}

const shortSubject = (text: string) => cutToTokens(subjectOf(text), MOST_SUBJECT_TOKENS);

export function commitItem(commit: KeptCommit, room: number, interest: WikiInterest): UpdateItem {
  const { id, time, fingerprint, message, unit, files, dropped } = commit;
  const subject = shortSubject(message);
  const inIndex = INDEX_TOKENS + tokensIn(subject);
  const { text, isCut } = commitText(commit, room - inIndex, interest);
  const origin = { id: `commit-${id.slice(0, 7)}`, type: "commit", commit: id };
  return {
    source: { label: `commit ${id.slice(0, 12)}`, text, origin },
    subject,
    tokens: tokensIn(text) + inIndex,
    isCut,
    unit,
    paths: files.map(({ path }) => path),
    dropped,
    commit: { id, time, fingerprint },
    pullRequest: pullRequestOf(message),
  };
}

/** A note is never cut, since it is removed once it has been read. */
export function noteItem(project: Project, note: { path: string; bytes: Buffer }): UpdateItem {
  const { title, body, files } = parsePage(project, note.path, note.bytes);
  const text = noteText(body);
  const subject = shortSubject(title);
  const origin = { id: sourceId("note", note.path), type: "manual", title: `A note: ${subject}` };
  return {
    source: { label: `note ${posix.basename(note.path)}`, text, origin },
    subject,
    tokens: tokensIn(text) + INDEX_TOKENS + 2 * tokensIn(subject),
    isCut: false,
    unit: note.path,
    paths: [...files.map(({ path }) => path), ...pathsInNote(text)],
    dropped: [],
    note,
  };
}
