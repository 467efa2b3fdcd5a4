import { chmodSync, symlinkSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { runProcess } from "../src/index.js";

const node = (script, options = {}, args = []) =>
  runProcess(process.execPath, ["-e", script, ...args], options);
const STAY = "setInterval(() => {}, 1000);";

test("arguments, input, folder and variables arrive as they are", async () => {
  const { dir } = createFolder();
  const script = `console.log(JSON.stringify([process.argv[1], fs.readFileSync(0, "utf8"), process.cwd(),
    process.env.ADDED, "HOME" in process.env])); console.error("why"); process.exitCode = 3`;
  const env = { ADDED: "yes", HOME: undefined };

  const outcome = await node(script, { cwd: dir, env, input: "naïve\n" }, ["$(a b) *"]);

  expect(JSON.parse(outcome.stdout)).toEqual(["$(a b) *", "naïve\n", dir, "yes", false]);
  expect(outcome).toMatchObject({ status: "exited", exitCode: 3, stderr: "why\n" });
  expect(outcome.message).toContain("exited with status 3");
});

test("input that is never read is no error", async () => {
  expect(await node("", { input: "x".repeat(8e6) })).toMatchObject({ status: "exited", exitCode: 0 });
});

test("a missing program is told from one that cannot start", async () => {
  const folder = createFolder({ plain: "" });
  expect(await runProcess("no-such-agent", [])).toMatchObject({
    status: "missing",
    message: "no-such-agent was not found",
  });
  expect((await runProcess(folder.path("plain"), [])).message).toMatch(/could not be started.*EACCES/);
  expect((await node("", { cwd: folder.path("gone") })).status).toBe("unstartable");
  expect((await node("", {}, ["a\0b"])).status).toBe("unstartable");
});

test("a program is never taken from the child's folder", async () => {
  const folder = createFolder({ agent: "#!/bin/sh\n" });
  chmodSync(folder.path("agent"), 0o755);
  symlinkSync("agent", folder.path("linked"));
  expect((await runProcess("agent", [], { cwd: folder.dir, env: { PATH: ".:" } })).status).toBe("missing");
  expect((await runProcess("linked", [], { env: { PATH: folder.dir } })).exitCode).toBe(0);
});

test("lines arrive whole, across chunks, the last without its newline", async () => {
  const lines = [];
  const script = `process.stdout.write("a\\r\\n\\n" + "語".repeat(1e5) + "\\nlast")`;
  await node(script, { onLine: (line) => lines.push(line) });
  expect(lines).toEqual(["a", "", "語".repeat(1e5), "last"]);
});

test("the output limit is named, and with onLine holds for each line", async () => {
  const many = `for (let i = 0; i < 500; i++) console.log("0123456789");`;
  const limited = { maxOutputBytes: 1000 };
  const flood = await node(many + STAY, limited);
  expect(flood.status).toBe("output-limit");
  expect(flood.message).toContain("1,000 bytes");
  expect((await node(many, { ...limited, onLine() {} })).status).toBe("exited");
  expect((await node(`console.log("x".repeat(1001))`, { ...limited, onLine() {} })).status).toBe(
    "output-limit",
  );
});

test("only the end of stderr is kept", async () => {
  const { stderr } = await node(`console.error("x".repeat(1e6) + "cause")`);
  expect(stderr).toHaveLength(65_536);
  expect(stderr).toMatch(/cause\n$/);
});

test("a program can be spoken to in both directions", async () => {
  const input = new PassThrough();
  const heard = [];
  input.write("1\n");
  const outcome = await node(
    `readline.createInterface(process.stdin).on("line", (n) => console.log(n * 2))`,
    {
      input,
      graceMs: 60_000,
      onLine: (line, finish) => (heard.push(line) < 3 ? input.write(`${line}\n`) : finish()),
    },
  );
  expect(heard).toEqual(["2", "4", "8"]);
  expect(outcome).toMatchObject({ status: "exited", exitCode: 0 });
});

test("nothing starts once the signal has fired", async () => {
  const folder = createFolder();
  const outcome = await node(`fs.writeFileSync("ran", "")`, { cwd: folder.dir, signal: AbortSignal.abort() });
  expect(outcome.status).toBe("aborted");
  expect(folder.has("ran")).toBe(false);
});

test("an error in onLine ends the program and rejects", async () => {
  const onLine = () => {
    throw new Error("mine");
  };
  await expect(node(`console.log(1); ${STAY}`, { onLine })).rejects.toThrow("mine");
});
