import { createSecretGuard } from "@codealmanac/secrets";
import { parsePage } from "@codealmanac/wiki-format";
import { appendItem, editFrontmatter, setValue, valueAt } from "@codealmanac/wiki-format/editing";
import { isForeign } from "@codealmanac/wiki-format/links";
import { correctionsOf } from "../../check/corrections.js";
import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import type { NearPage } from "../../pipeline/related-pages.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import type { BuiltInTask, WorkflowContext, WorkflowSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import type { GitProject } from "../../project/git-project.js";
import { refuseIncluded } from "../../project/included/read-only.js";
import { loadSettings } from "../../project/settings/settings.js";
import { createWikiReader } from "../../read/reader.js";
import { editFile } from "../../write/edit-file.js";
import { correctPrompt } from "./prompt.js";

export interface RunCorrectRequest extends RunOptions {
  /** An id, a path or a unique last part. */
  page: string;
  /** What is true. */
  text: string;
}

const MOST_CHARACTERS = 4000;

export function correct(ports: Ports, request: RunCorrectRequest): Promise<Run> {
  async function prepare({ project }: WorkflowContext): Promise<BuiltInTask> {
    const text = await usableText(project, request);
    const wiki = createWikiReader(ports);
    const { id, path, backlinks } = await wiki.show({ cwd: request.cwd, page: request.page });
    refuseIncluded(project, [path]);
    // Someone else's folder gets no key of ours, so there the correction lives on only in the text.
    const isRecorded = !isForeign(project);
    return {
      inputs: [id, text],
      corrections: isRecorded ? [text] : [],
      async conduct(session) {
        if (isRecorded) await record(session, path, text);
        const linking = (await wiki.list({ cwd: project.root })).filter((page) =>
          backlinks.includes(page.id),
        );
        const near = [...(await session.relatedPages([text])), ...linking.slice(0, 20)];
        const others = new Map<string, NearPage>(near.map((page) => [page.path, page]));
        others.delete(path);
        const message = `the correction is gone; put ${JSON.stringify(text)} back under corrections`;
        await session.ask(correctPrompt(session.briefing, path, text, [...others.values()]), {
          check: () =>
            !isRecorded || holds(session, path, text) ? [] : [{ code: "correction-lost", path, message }],
        });
      },
    };
  }
  return runWorkflow(ports, { name: "correct", prepare }, request);
}

async function usableText(
  project: GitProject,
  { text: typed, allowSecrets }: RunCorrectRequest,
): Promise<string> {
  const text = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (text === "" || text.length > MOST_CHARACTERS) {
    throw new AlmanacError(
      "usage",
      `a correction says what is true, in at most ${MOST_CHARACTERS} characters`,
      {
        hint: "For more than that, write a note and ingest it.",
      },
    );
  }
  const [secret] = await createSecretGuard(loadSettings(project, { allowSecrets }).allowSecrets ?? []).find(
    text,
  );
  if (!secret) return text;
  throw new AlmanacError(
    "secret-found",
    `the correction holds a secret (${secret.kind}), and would be kept in the page`,
    {
      hint: `Leave it out. If it is none, add --allow-secret ${secret.fingerprint}.`,
    },
  );
}

function holds({ wiki, briefing: { project } }: WorkflowSession, path: string, text: string): boolean {
  const bytes = wiki().get(path);
  return !!bytes && correctionsOf(parsePage(project, path, bytes)).some((each) => each.text === text);
}

/** We write the entry ourselves, so that it holds the user's words and not the agent's. */
async function record(session: WorkflowSession, path: string, text: string): Promise<void> {
  const before = session.baseline.get(path);
  if (!before) {
    throw new AlmanacError("cannot-edit", `${path} is a link, or ignored by Git, so a run cannot change it`, {
      hint: "Make it an ordinary, tracked page.",
    });
  }
  if (holds(session, path, text)) return;
  const entry = { date: new Date().toISOString().slice(0, 10), text };
  const key = ["corrections"];
  const add = (yaml: string) =>
    appendItem(valueAt(yaml, key) === undefined ? setValue(yaml, key, []) : yaml, key, entry);
  await session.write([{ path, after: editFile(path, before, (page) => editFrontmatter(page, add)) }]);
}
