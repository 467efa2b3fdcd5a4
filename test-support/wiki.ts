import { createCore } from "@codealmanac/core";
import { createGitRepository } from "@codealmanac/git-repository";
import { createFakeHarness } from "@codealmanac/harness-kit";
import { createSqliteIndex } from "@codealmanac/sqlite-index";
import { createFolder, createRepo } from "./repo.js";

export const PAGES = ".almanac/pages";

export const page = (title, body = "Some text.", keys = "") =>
  `---\ntitle: ${title}\n${keys}---\n\n# ${title}\n\n${body}\n`;

/** A repository with some code, a note, and a wiki of one page. */
export const createProject = (files = {}, dir = undefined) =>
  createRepo(
    {
      "src/retry.ts": "export const MAX_ATTEMPTS = 5;\n",
      "note.md": "# Retries\n\nWebhooks are retried five times, because receivers restart slowly.\n",
      ".almanac/README.md": "# Conventions\n\nWrite in British English.\n",
      [`${PAGES}/billing.md`]: page("Billing", "Invoices go out monthly."),
      ...files,
    },
    dir,
  );

export const createAppWith = (ports) =>
  createCore({
    repository: createGitRepository(),
    index: createSqliteIndex(),
    harnessAdapters: [],
    ...ports,
  });

export const createTestApp = (...harnessAdapters) => createAppWith({ harnessAdapters });

/** An app whose agent is `act`, which gets the private copy as a folder, and the request. */
export function withAgent(repo, act, { wiki, ...options } = {}) {
  const result = async (request) => (await act(createFolder({}, request.cwd), request)) ?? {};
  const harness = createFakeHarness({ confined: true, result, ...options });
  const app = createAppWith({ harnessAdapters: [harness], wiki });
  const ingest = (more = {}) =>
    app.workflows.ingest.run({ cwd: repo.dir, inputs: ["note.md"], force: true, ...more });
  return { app, harness, ingest };
}

/** An app whose agent writes `files`. */
export const writing = (repo, files, options) => withAgent(repo, (copy) => copy.write(files), options);

/** The error with which `promise` rejects. */
export const failure = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`expected a failure, but got ${JSON.stringify(value)}`)),
    (error) => error,
  );

/** The path of a harness module, outside any project, whose `run` has this body. */
export function scriptedHarness(body, { confined = true } = {}) {
  const source = `import fs from "node:fs";
export default () => ({
  contractVersion: 1,
  name: "scripted",
  confined: ${confined},
  check: async () => ({ ready: true, message: "scripted" }),
  async run(request) {
    const write = (path, text) => fs.writeFileSync(request.cwd + "/" + path, text);
    const cancelled = () => new Promise((resolve) => request.signal.addEventListener("abort", resolve));
    ${body}
    return { status: "succeeded", output: "Done.", costUsd: 0.25 };
  },
});`;
  return createFolder({ "harness.mjs": source }).path("harness.mjs");
}
