import { bin } from "../../../test-support/cli.js";
import { createRepo } from "../../../test-support/repo.js";

export const page = (title, body) =>
  `---\ntitle: ${title}\nsummary: About ${title}.\ntopics: [design]\n---\n\n# ${title}\n\n${body}\n`;

/** A repository with a note and a wiki of one page, and our CLI to run on it inside `sandbox`. */
export function createProjectIn(sandbox, files) {
  const repo = createRepo({
    "src/retry.ts": "export const attempts = 3;\n",
    "note.md": "# Retries\n\nWe stop at three attempts because the gateway bans a fourth.\n",
    ".almanac/README.md": "# Wiki\n",
    ".almanac/topics.yaml": "topics: []\n",
    ".almanac/pages/overview.md": page("Overview", "A small client."),
    ...files,
  });
  /** Starts our built CLI with `--json`. */
  function start(...args) {
    const { child, done } = sandbox.start("node", [bin, ...args, "--json"], { cwd: repo.dir });
    return {
      child,
      done: done.then((run) => ({ ...run, json: run.stdout ? JSON.parse(run.stdout) : undefined })),
    };
  }
  return {
    sandbox,
    repo,
    start,
    cli: (...args) => start(...args).done,
  };
}
