import { expect, test } from "vitest";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";

const BILLING = `${PAGES}/billing.md`;
const TRUTH = 'Invoices go out weekly: "never" monthly # really';
const mend = (copy) =>
  copy.write({ [BILLING]: copy.read(BILLING).replace("go out monthly", "go out weekly") });
const correct = ({ app }, repo, text = TRUTH) =>
  app.workflows.correct.run({ cwd: repo.dir, page: "billing", text });

async function corrected() {
  const repo = createProject({ [`${PAGES}/money.md`]: page("Money", "See [[billing]].") });
  const agent = withAgent(repo, mend);
  return { repo, agent, run: await correct(agent, repo) };
}

test("a correction mends the page, is recorded, and outranks the sources of later runs", async () => {
  const { repo, agent, run } = await corrected();
  expect(run).toMatchObject({ workflow: "correct", status: "done", changes: [{ path: BILLING }] });
  expect(repo.read(BILLING)).toMatch(
    /^---\ntitle: Billing\ncorrections:\n.*weekly.*---.*go out weekly\.\n$/s,
  );
  expect(agent.harness.requests[0].prompt).toContain(`${PAGES}/money.md`);

  const later = writing(repo, {});
  await later.ingest();
  expect(later.harness.requests[0].prompt).toContain("A correction outranks every source");
  expect(later.harness.requests[0].prompt).toContain(JSON.stringify({ path: BILLING, text: TRUTH }));
});

test.each([
  ["drops it", () => page("Billing", "Invoices go out weekly.")],
  ["alters it", (text) => text.replace("really", "maybe")],
  ["deletes its page", () => ""],
  ["adds one", (text) => text.replace("corrections:\n", "corrections:\n  - text: Mine\n")],
])("a run that %s is rejected", async (_, change) => {
  const { repo } = await corrected();
  const before = repo.read(BILLING);
  const error = await failure(writing(repo, { [BILLING]: change(before) }).ingest());
  expect(error).toMatchObject({ code: "invalid-pages", message: expect.stringContaining("correction") });
  expect(repo.read(BILLING)).toBe(before);
});

test("the correcting agent cannot drop the entry either", async () => {
  const repo = createProject();
  const agent = writing(repo, { [BILLING]: page("Billing", "Invoices go out weekly.") });
  expect(await failure(correct(agent, repo))).toMatchObject({ code: "invalid-pages" });
});

test("the user retracts one by its words", async () => {
  const { repo, agent } = await corrected();
  const retract = (text) => agent.app.wiki.retract({ cwd: repo.dir, page: "billing", text });
  await correct(agent, repo, "Invoices are in euros.");
  expect(await failure(retract("Invoices"))).toMatchObject({ code: "correction-not-found" });
  await retract("euros");
  await retract(undefined);
  expect(repo.read(BILLING)).toBe(page("Billing", "Invoices go out weekly."));
});

test.each([
  ["usage", " "],
  ["secret-found", `Use https://bot:${"x9Kq2LmZ"}@example.com`],
])("%s comes before anything is spent", async (code, text) => {
  const repo = createProject();
  const agent = withAgent(repo, mend);
  expect([(await failure(correct(agent, repo, text))).code, agent.harness.requests]).toEqual([code, []]);
});

test("an identifier that is in neither the code nor the sources is a warning", async () => {
  const repo = createProject({ "note.md": "We call stripeCharge.", [BILLING]: page("Billing", "`oldName`") });
  const text = page("Billing", "`oldName` `MAX_ATTEMPTS` `stripeCharge`\n\n`inventedName()`");
  const run = await writing(repo, { [BILLING]: text }).ingest();
  expect(run).toMatchObject({ status: "done", warnings: [{ code: "ungrounded" }] });
  expect(run.warnings[0].message).toMatch(/: inventedName \(line 9\)$/);
});
