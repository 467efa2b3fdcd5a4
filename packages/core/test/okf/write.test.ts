import { expect, test } from "vitest";
import { failure } from "../../../../test-support/wiki.js";
import { concept, PAGE, startBundle } from "./bundle.js";

const INDEX = "openwiki/index.md";
const LISTING = '---\nokf_version: "0.2"\n---\n\n# Files\n\n- [Retry](retry.md)\n- [Queue](queue.md)\n';

function writing(files, before = {}) {
  const prompts = [];
  const bundle = startBundle(
    { "note.md": "# Queue\n\nJobs wait in order.\n", ...before },
    (copy, { prompt }) => {
      prompts.push(prompt);
      copy.write(files);
    },
  );
  const ingest = () => bundle.app.workflows.ingest.run({ cwd: bundle.cwd, inputs: ["note.md"] });
  return { ...bundle, prompts, ingest };
}

test("a run is told the format, and may add a page with its entries in the index and the log", async () => {
  const files = {
    "openwiki/queue.md": concept(),
    [INDEX]: LISTING,
    "openwiki/log.md": "# Log\n\n## 2024-03-02\n\n- Added the queue.\n\n## 2024-03-01\n\n- Began.\n",
  };
  const { app, cwd, ingest, prompts, read } = writing(files);
  const run = await ingest();
  expect(run.status).toBe("done");
  for (const [path, text] of Object.entries(files)) expect(read(path)).toBe(text);
  expect(prompts[0]).toContain("Every page needs a `type`");
  expect(prompts[0]).toMatch(/below a heading `## \d{4}-\d\d-\d\d`/);
  expect(prompts[0]).toMatch(/has `generated`.* at: \d{4}-\d\d-\d\dT[\d:]+Z \}/);
  expect(prompts[0]).not.toContain("the command line tool");
  expect(run.warnings).toEqual([]);
  await app.runs.undo({ cwd, id: run.id });
  expect(read(INDEX)).not.toContain("Queue");
});

test.each([
  ["has no type", { "openwiki/queue.md": "# Queue\n\nJobs wait.\n" }],
  ["has no resource", { "openwiki/queue.md": "---\ntype: Note\nsources:\n  - id: a\n---\n\n# Queue\n" }],
  ["remove all frontmatter", { [INDEX]: LISTING.replace("okf_version", "title") }],
  ["is no date", { "openwiki/log.md": "# Log\n\n## Today\n\n- Added.\n" }],
  ["newest day first", { "openwiki/log.md": "# Log\n\n## 2024-03-01\n\n- A.\n\n## 2024-03-02\n\n- B.\n" }],
  ["put it back", { [INDEX]: "# Files\n\n- [Retry](retry.md)\n" }],
  ["queue.md leads to no page", { [INDEX]: LISTING }],
  ["gone.md leads to no page", { "openwiki/queue.md": concept("", "See [it](/gone.md).") }],
  ["only that person", { [PAGE]: concept("verified: { by: human:ana, at: 2024-03-02T12:00:00Z }\n") }],
])("a run is refused with: %s", async (words, files) => {
  const { ingest, git } = writing(files);
  const error = await failure(ingest());
  expect(error.code).toBe("invalid-pages");
  expect(error.message).toContain(words);
  expect(git("status", "--porcelain")).toBe("");
});

test.each([
  ["is deleted", ""],
  ["loses most of its text", "# Log\n\n## 2024-03-02\n\n- Began again.\n"],
])("a run is held if the log %s", async (words, text) => {
  const log =
    "# Log\n\n## 2024-03-01\n\n- Finance reviewed every page, and retired the old formula for margins.\n";
  const { ingest, read } = writing({ "openwiki/log.md": text }, { "openwiki/log.md": log });
  const error = await failure(ingest());
  expect(error.code).toBe("needs-review");
  expect(JSON.stringify(error.run)).toContain(`log.md ${words}`);
  expect(read("openwiki/log.md")).toBe(log);
});

test("a new page that the index lacks is pointed out", async () => {
  const { warnings } = await writing({ "openwiki/queue.md": concept() }).ingest();
  expect(warnings.map(({ message }) => message)).toEqual([
    "openwiki/index.md may need an entry for openwiki/queue.md; edit it by hand",
  ]);
});

test("a fault that the bundle already had blocks no run", async () => {
  const old = "# Queue\n\nJobs wait.\n";
  const { ingest } = writing({ "openwiki/queue.md": `${old}\nIn order.\n` }, { "openwiki/queue.md": old });
  expect((await ingest()).status).toBe("done");
});

test.each(["INSTRUCTIONS.md", ".last-update.json", ".claims/retry.json", ".claims/index.md"])(
  "a run that changes OpenWiki's %s is refused",
  async (name) => {
    const { ingest, git } = writing({ [`openwiki/${name}`]: "Changed.\n" });
    expect((await failure(ingest())).code).toBe("outside-change");
    expect(git("status", "--porcelain")).toBe("");
  },
);

test("mv mends the index, and takes no reserved name", async () => {
  const { app, cwd, read } = startBundle();
  await app.wiki.move({ cwd, page: "retry", to: "jobs/retry" });
  expect(read(INDEX)).toContain("[Retry](jobs/retry.md)");
  expect((await failure(app.wiki.move({ cwd, page: "jobs/retry", to: "jobs/log" }))).code).toBe("bad-name");
});

test("garden --mechanical follows moves, and each path still starts where it did", async () => {
  const text = (code, query, page) =>
    `---\ntype: Note\nsources:\n  - resource: repo://${code}#L1\n  - resource: ./${query}\n---\n\n` +
    `See [the code](repo://${code}), [the query](/${query}) and [the page](/${page}).\n`;
  const { app, cwd, git, read } = startBundle({
    "src/queue.ts": "export const queue = [];\n",
    "openwiki/jobs.sql": "select 1;\n",
    "openwiki/old/jobs.md": concept(),
    "openwiki/queue.md": text("src/queue.ts", "jobs.sql", "old/jobs.md"),
  });
  git("mv", "src/queue.ts", "src/line.ts");
  git("mv", "openwiki/jobs.sql", "openwiki/waiting.sql");
  git("mv", "openwiki/old", "openwiki/new");
  git("commit", "-qm", "Rename things");
  await app.workflows.garden.run({ cwd, mechanical: true });
  expect(read("openwiki/queue.md")).toBe(text("src/line.ts", "waiting.sql", "new/jobs.md"));
});
