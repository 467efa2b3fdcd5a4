import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, onTestFinished, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { runProcess } from "../src/index.js";

const STAY = "setInterval(() => {}, 1000);";
const DEAF = `for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => console.error(name));`;

/** A script that starts a deaf child for each set of spawn options, prints all pids, and goes on to `then`. */
const family = (kinds, then) => `
  const children = ${JSON.stringify(kinds)}.map((options) => child_process.spawn(process.execPath,
    ["-e", ${JSON.stringify(`${DEAF} ${STAY} process.send(1);`)}], { stdio: [0, 1, 2, "ipc"], ...options }));
  Promise.all(children.map((child) => events.once(child, "message"))).then(() => {
    console.log(JSON.stringify([process.pid, ...children.map((child) => child.pid)]));
    ${then}
  });`;
const TRACEABLE = [{}, { env: {} }, { detached: true }];
const ALL = [...TRACEABLE, { detached: true, env: {} }];

const alive = (pids) =>
  pids.filter((pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString().trim()));

async function run(script, onReady = (_controls) => {}, graceMs = 200) {
  const controller = new AbortController();
  let pids = [];
  const outcome = await runProcess(process.execPath, ["-e", script], {
    signal: controller.signal,
    graceMs,
    onLine(line, finish) {
      pids = JSON.parse(line);
      onReady({ finish, abort: () => controller.abort() });
    },
  });
  return { ...outcome, pids };
}

test("a program that ignores signals gets SIGINT, SIGTERM and SIGKILL, once each", async () => {
  const outcome = await run(`${DEAF} ${STAY} console.log("[]")`, ({ abort }) => abort(), 2000);
  expect(outcome).toMatchObject({ status: "aborted", signal: "SIGKILL", stderr: "SIGINT\nSIGTERM\n" });
});

test("an abort ends children of every kind, and no bystander", async () => {
  const bystander = spawn(process.execPath, ["-e", STAY]);
  onTestFinished(() => void bystander.kill());

  const { status, pids } = await run(family(ALL, STAY), ({ abort }) => abort());

  expect(status).toBe("aborted");
  expect(pids).toHaveLength(5);
  expect(alive([...pids, bystander.pid])).toEqual([bystander.pid]);
});

test("children are ended when their parent exits and leaves them holding its pipes", async () => {
  const outcome = await run(family(TRACEABLE, "process.exit(0)"));
  expect(outcome).toMatchObject({ status: "exited", exitCode: 0 });
  expect(outcome.pids).toHaveLength(4);
  expect(alive(outcome.pids)).toEqual([]);
});

test("a child that cannot be traced does not hang the run", async () => {
  const { status, pids } = await run(family([{ detached: true, env: {} }], "process.exit(0)"));
  process.kill(pids[1], "SIGKILL");
  expect(status).toBe("exited");
});

test("a program that gives its answer and stays is ended", async () => {
  const { status, pids } = await run(family([{}], STAY), ({ finish }) => finish());
  expect(status).toBe("finished");
  expect(alive(pids)).toEqual([]);
});

test("the tree ends when its owner, a minified bundle, is killed with its whole group", async () => {
  const kit = fileURLToPath(new URL("../src/index.ts", import.meta.url));
  const folder = createFolder({
    "owner.js": `import { runProcess } from ${JSON.stringify(kit)};
      runProcess(process.execPath, ["-e", process.argv[2]], { graceMs: 200, onLine: (line) => console.log(line) });`,
  });
  await build({
    entry: [folder.path("owner.js")],
    outDir: folder.path("dist"),
    outExtension: () => ({ js: ".cjs" }),
    noExternal: [/./],
    config: false,
    minify: true,
    silent: true,
  });
  const owner = spawn(process.execPath, [folder.path("dist/owner.cjs"), family(ALL, STAY)], {
    detached: true,
  });
  const pids = JSON.parse(await once(owner.stdout, "data"));
  expect(alive(pids)).toHaveLength(5);

  process.kill(-owner.pid, "SIGKILL");

  await expect.poll(() => alive(pids), { timeout: 30_000 }).toEqual([]);
});
