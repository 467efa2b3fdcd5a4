// Has the agent keep a glossary of the terms in some documents, as a page of the wiki.
import { parseArgs } from "node:util";
import { AlmanacError, createApp } from "codealmanac";

/** @returns {import("codealmanac").Workflow} */
const glossary = (documents) => ({
  name: "glossary",
  async prepare({ readInputs }) {
    const { sources, warnings } = await readInputs(documents);
    return { inputs: documents, sources, warnings, sourceMemory: "skip-known", conduct };
  },
});

/** @param {import("codealmanac").WorkflowSession} session */
async function conduct(session) {
  const { project, sources } = session.briefing;
  const path = `${project.pagesDir}/glossary.md`;
  const task = `## Your task

Read the files below, and define in ${path} the terms that a newcomer would not know. Change no other page.

${sources.map((source) => JSON.stringify({ file: source.path, cite: source.origin })).join("\n")}`;

  // What `check` finds goes back to the agent once, together with the errors of the wiki's own check.
  const check = ({ edits }) =>
    edits
      .filter((edit) => edit.before && edit.path !== path)
      .map((edit) => ({
        code: "not-the-glossary",
        path: edit.path,
        message: "put this page back as it was",
      }));
  await session.ask(session.writingPrompt(task), { check });
}

const { values, positionals } = parseArgs({
  options: { harness: { type: "string" } },
  allowPositionals: true,
});
if (positionals.length === 0) {
  console.error("Usage: node index.js [--harness NAME] DOCUMENT...");
  process.exit(2);
}

try {
  const run = await createApp().workflows.run(glossary(positionals), { cwd: ".", harness: values.harness });
  for (const { message } of run.warnings) console.error(`warning: ${message}`);
  for (const { kind, path } of run.changes) console.log(`${kind} ${path}`);
} catch (error) {
  if (!(error instanceof AlmanacError)) throw error;
  console.error([`${error.code}: ${error.message}`, error.hint].filter(Boolean).join("\n"));
  process.exitCode = 1;
}
