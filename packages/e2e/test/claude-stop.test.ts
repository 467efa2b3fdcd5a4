import { expect, test } from "vitest";
import { createClaudeProject, page, write } from "../support/claude.js";

const patiently = { timeout: 60_000 };

/** Starts an ingest, and waits until the agent has written a page and hangs on the model. */
async function startStuckIngest(...flags) {
  const turns = [write(".almanac/pages/half.md", page("Half", "Unfinished.")), { hang: true }];
  const project = await createClaudeProject(turns);
  const ingest = project.start("ingest", "note.md", ...flags);
  await expect.poll(() => project.asked().length, patiently).toBe(2);
  expect(project.sandbox.processes().length).toBeGreaterThan(1);
  return { ...project, ...ingest };
}

test("the deadline ends the agent and applies nothing", async () => {
  const { done, sandbox, repo } = await startStuckIngest("--timeout", "20");

  const run = await done;

  expect(run.json).toMatchObject({ status: "failed", error: { code: "timeout" } });
  expect(run.code).toBe(1);
  expect(sandbox.processes()).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("Ctrl-C ends the agent, and the run keeps what it cost", async () => {
  const { child, done, sandbox, repo } = await startStuckIngest();

  child.kill("SIGINT");
  const run = await done;

  expect(run.code).toBe(130);
  expect(run.json.status).toBe("cancelled");
  expect(run.json.costUsd).toBeGreaterThan(0);
  expect(sandbox.processes()).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("the agent does not outlive a kill -9 of the CLI", async () => {
  const { child, sandbox, repo } = await startStuckIngest();

  child.kill("SIGKILL");

  await expect.poll(sandbox.processes, patiently).toEqual([]);
  expect(repo.git("status", "--porcelain")).toBe("");
});
