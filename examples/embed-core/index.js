// Files notes in the wiki of the current repository, then searches it.
import { AlmanacError, createCore, HarnessKind } from "@codealmanac/core";
import { createGitRepository } from "@codealmanac/git-repository";
import { createVerbatimHarness } from "@codealmanac/harness-verbatim";
import { createSqliteIndex } from "@codealmanac/sqlite-index";

const [query, ...inputs] = process.argv.slice(2);
if (inputs.length === 0) {
  console.error("Usage: node index.js QUERY NOTE...");
  process.exit(2);
}

const cwd = process.cwd();
const app = createCore({
  repository: createGitRepository(),
  index: createSqliteIndex(),
  harnessAdapters: [createVerbatimHarness()],
});

try {
  const run = await app.workflows.ingest.run({ cwd, inputs, harness: HarnessKind.VERBATIM });
  for (const change of run.changes) console.log(`${change.kind} ${change.path}`);
  for (const hit of await app.wiki.search({ cwd, query })) console.log(`found ${hit.id}: ${hit.title}`);
} catch (error) {
  if (!(error instanceof AlmanacError)) throw error;
  console.error(`${error.code}: ${error.message}`);
  if (error.hint) console.error(error.hint);
  process.exitCode = 1;
}
