import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";

const GLOSSARY = { [`${PAGES}/glossary.md`]: page("Glossary") };
const TOKEN = ["ghp", "Zx81kQm4Tn7Vb2Lc9Wd5Ye3Rf6Ug0HjAsPqB"].join("_");
const doing = (conduct, more = {}, task = {}) => ({
  name: "glossary",
  prepare: () => ({ conduct, ...task }),
  ...more,
});
const asking = (session) => session.ask(session.writingPrompt("Write a glossary."));

test("a caller's workflow reads inputs, lands its pages, and can be undone", async () => {
  const repo = createProject();
  const { app, harness } = writing(repo, GLOSSARY);
  const workflow = {
    name: "glossary",
    prepare: async ({ readInputs }) => ({
      ...(await readInputs(["note.md"])),
      sourceMemory: "skip-known",
      conduct: asking,
      afterwards: () => ({ terms: 1 }),
    }),
  };
  const run = await app.workflows.run(workflow, { cwd: repo.dir });
  expect(run).toMatchObject({
    workflow: "glossary",
    status: "done",
    changes: [{ kind: "added" }],
    details: { terms: 1 },
  });
  expect(harness.requests[0]).toMatchObject({ workflow: "glossary", sources: [{ label: "note.md" }] });
  expect(harness.requests[0].prompt).toMatch(/Write a glossary.*## Page format.*## Boundaries/s);

  expect((await app.workflows.run(workflow, { cwd: repo.dir })).warnings).toMatchObject([
    { code: "source-skipped" },
  ]);
  // What one workflow has read is still new to another.
  await app.workflows.ingest.run({ cwd: repo.dir, inputs: ["note.md"] });
  expect(harness.requests).toHaveLength(2);
  await app.runs.undo({ cwd: repo.dir, id: run.id });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test.each([
  [
    "catches",
    (session) =>
      asking(session).catch(() =>
        session.write([{ path: `${PAGES}/b.md`, after: page("B") }]).catch(() => {}),
      ),
  ],
  ["does not await", async (session) => void asking(session)],
])("a workflow that %s a failure still fails", async (_, conduct) => {
  const repo = createProject();
  const { app } = writing(repo, { ...GLOSSARY, "src/retry.ts": "changed" });
  expect(await failure(app.workflows.run(doing(conduct), { cwd: repo.dir }))).toMatchObject({
    code: "outside-change",
  });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("calls take turns, and the session ends with the run", async () => {
  const repo = createProject();
  const seen = [];
  const { app } = withAgent(repo, (copy, { prompt }) => {
    seen.push(copy.has(`${PAGES}/a.md`));
    copy.write({ [`${PAGES}/${prompt}.md`]: page(prompt) });
  });
  let kept = { ask: (_prompt) => {} };
  const conduct = (session) => {
    kept = session;
    return Promise.all([session.ask("a"), session.ask("b")]);
  };
  expect((await app.workflows.run(doing(conduct), { cwd: repo.dir })).changes).toHaveLength(2);
  expect(seen).toEqual([false, true]);
  expect(() => kept.ask("c")).toThrow(expect.objectContaining({ code: "usage" }));
});

test.each([
  ["src/retry.ts", "x", "usage"],
  [`${PAGES}/../../../escaped.md`, "x", "usage"],
  [`${PAGES}/a.md`, page("A", "See [[nowhere]]."), "invalid-pages"],
  [`${PAGES}/a.md`, page("A", TOKEN), "secret-found"],
  [`${PAGES}/billing.md`, undefined, "needs-review"],
])("its own write to %s is judged like an agent's (%#)", async (path, after, code) => {
  const repo = createProject();
  const workflow = doing((session) => session.write([{ path, after }]), {}, { withoutHarness: true });
  expect(await failure(writing(repo, {}).app.workflows.run(workflow, { cwd: repo.dir }))).toMatchObject({
    code,
  });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test.each([
  [[{ path: `${PAGES}/billing.md`, content: page("Billing") }]],
  [[{ path: `${PAGES}/a.md`, after: null }]],
  [{ path: `${PAGES}/a.md`, after: page("A") }],
])("a write of the wrong shape is refused, and never taken for a deletion (%#)", async (files) => {
  const repo = createProject();
  const workflow = doing((session) => session.write(files), {}, { withoutHarness: true });
  expect(await failure(writing(repo, {}).app.workflows.run(workflow, { cwd: repo.dir }))).toMatchObject({
    code: "usage",
    hint: expect.stringContaining("{ path, after }"),
  });
});

test("`readOnly` among the options starts no run that writes", async () => {
  const repo = createProject();
  const { app } = writing(repo, GLOSSARY);
  const options = { cwd: repo.dir, readOnly: true };
  expect(await failure(app.workflows.run(doing(asking), options))).toMatchObject({ code: "usage" });
  expect(await app.runs.list({ cwd: repo.dir })).toEqual([]);
});

test("no secret in its sources, prompt or details reaches the agent or the record", async () => {
  const repo = createProject();
  let given = "";
  const { app } = withAgent(repo, (copy, { prompt, sources }) => {
    given = prompt + copy.read(sources[0].path);
  });
  const sources = [{ label: "a", text: TOKEN, origin: { id: "a", type: "manual" } }];
  const task = {
    sources,
    inputs: [TOKEN],
    details: { early: [TOKEN] },
    afterwards: () => ({ late: { TOKEN } }),
  };
  const { id } = await app.workflows.run(
    doing((session) => session.ask(TOKEN).then(() => session.saveCheckpoint([TOKEN])), {}, task),
    { cwd: repo.dir },
  );
  expect(given).toBe("‹redacted-github-token›".repeat(2));
  expect(readFileSync(repo.path(".git/codealmanac/runs", id, "run.json"), "utf8")).not.toContain(TOKEN);
});

test("a read-only run gives the reply, needs no clean wiki, and can never land", async () => {
  const repo = createProject();
  repo.write({ [`${PAGES}/billing.md`]: page("Billing", "My edit.") });
  const { app } = withAgent(repo, (copy) => {
    copy.write(GLOSSARY);
    return { output: "Monthly." };
  });
  let reply = "";
  const conduct = async (session) => {
    ({ reply } = await session.ask("How often?"));
  };
  const run = await app.workflows.run(doing(conduct, { readOnly: true }), { cwd: repo.dir });
  expect(reply).toBe("Monthly.");
  expect(run).toMatchObject({ status: "done", changes: [], warnings: [{ code: "changes-dropped" }] });
  expect(await failure(app.runs.apply({ cwd: repo.dir, id: run.id, force: true }))).toMatchObject({
    code: "wrong-status",
  });
  const writes = doing((session) => session.write([{ path: `${PAGES}/a.md`, after: "a" }]), {
    readOnly: true,
  });
  expect(await failure(app.workflows.run(writes, { cwd: repo.dir }))).toMatchObject({ code: "usage" });
  expect(repo.git("status", "--porcelain")).toBe(` M ${PAGES}/billing.md\n`);
});

test("a workflow carries on from its checkpoint", async () => {
  const repo = createProject();
  const { app } = writing(repo, GLOSSARY);
  async function conduct(session) {
    const last = session.lastCheckpoint();
    if (last) return session.write(last.edits);
    await asking(session);
    await session.saveCheckpoint({ step: 1 });
    throw new Error("cut short");
  }
  expect(await failure(app.workflows.run(doing(conduct), { cwd: repo.dir }))).toMatchObject({
    run: { status: "failed" },
  });
  await app.workflows.run(doing(conduct), { cwd: repo.dir });
  expect(repo.has(`${PAGES}/glossary.md`)).toBe(true);
});

test.each([
  [undefined, "usage"],
  [doing(asking, { name: "sync" }), "usage"],
  [doing(asking, { readonly: true }), "usage"],
  [{ name: "a", prepare: () => undefined }, "usage"],
  [doing(asking, {}, { corrections: ["x"] }), "usage"],
  [
    doing(
      asking,
      {},
      { sources: [{ label: "a", text: "a".repeat(4e6), origin: { id: "a", type: "manual" } }] },
    ),
    "input-too-large",
  ],
])("a faulty workflow starts no run (%#)", async (workflow, code) => {
  const repo = createProject();
  const { app } = writing(repo, GLOSSARY);
  expect(await failure(app.workflows.run(workflow, { cwd: repo.dir }))).toMatchObject({ code });
  expect(await app.runs.list({ cwd: repo.dir })).toEqual([]);
});

test("a task may be an instance of a class", async () => {
  class Glossary {
    conduct(session) {
      return asking(session);
    }
  }
  const repo = createProject();
  await writing(repo, GLOSSARY).app.workflows.run(
    { name: "a", prepare: () => new Glossary() },
    { cwd: repo.dir },
  );
  expect(repo.has(`${PAGES}/glossary.md`)).toBe(true);
});

test.each([() => {}, (signal) => signal.throwIfAborted()])(
  "a cancel during the workflow's own work counts (%#)",
  async (react) => {
    const repo = createProject();
    const cancel = new AbortController();
    const conduct = async ({ signal }) => {
      cancel.abort();
      react(signal);
    };
    const running = writing(repo, {}).app.workflows.run(doing(conduct), {
      cwd: repo.dir,
      signal: cancel.signal,
    });
    expect(await failure(running)).toMatchObject({ code: "cancelled", run: { status: "cancelled" } });
  },
);
