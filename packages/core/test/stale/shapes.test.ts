import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { importCommits, PAGE, SHAPES } from "../../../../bench/fixtures/stale-shapes.mjs";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { appOver, marksIn } from "../../../../test-support/staleness.js";
import { createProject, PAGES, page } from "../../../../test-support/wiki.js";
import { MOST_FILE_BYTES } from "../../../staleness/src/code/disk.js";

const THE_CHANGE = [{ signal: "value-changed", line: 7, was: "5", now: "3" }];

async function repoOf(commits) {
  const repo = createFolder();
  repo.git("init", "-q");
  await importCommits(repo.dir, commits);
  repo.git("reset", "-q", "--hard");
  return repo;
}

/** Checks the answer. `asked` is each blob that Git was told to unpack, and `calls` counts the checkout's calls. */
async function judge(repo) {
  const cost = { asked: [], bytes: 0, calls: 0 };
  function wrap(checkout) {
    const read = (blobs, maxBytes, receive) => {
      cost.asked.push(...blobs);
      return checkout.read(blobs, maxBytes, (blob, bytes) => {
        cost.bytes += bytes.length;
        receive(blob, bytes);
      });
    };
    const counted =
      (method) =>
      (...args) => {
        cost.calls++;
        return method(...args);
      };
    const members = Object.entries({ ...checkout, read });
    return Object.fromEntries(
      members.map(([name, member]) => [name, name === "top" ? member : counted(member)]),
    );
  }
  expect(await appOver({ wrap }).wiki.stale({ cwd: repo.dir })).toMatchObject([
    { path: PAGE, reasons: THE_CHANGE },
  ]);
  const askedFor = (path) => {
    const listed = repo.git("log", "--raw", "--no-abbrev", "--format=", "--", path);
    expect(listed).toContain(path);
    return cost.asked.filter((blob) => listed.includes(blob));
  };
  return { ...cost, askedFor };
}

test("no version of an uncited lock file is read, though a page names an outside API", async () => {
  const { askedFor, calls } = await judge(await repoOf(SHAPES.lockFile(4096)));
  expect(askedFor("yarn.lock")).toEqual([]);
  expect(calls).toBeLessThan(30);
});

test("no version of a large binary is read, cited or not, whatever its name", async () => {
  // The same sixteen blobs stand at four paths. Any size over the limit for a file takes the same course.
  const paths = ["cited.png", "cited", "uncited.png", "uncited"];
  function* atEveryPath() {
    for (const { blob, ...files } of SHAPES.binary(MOST_FILE_BYTES + 1, { path: "blob", isCited: true })) {
      if (blob) files[PAGE] = files[PAGE].replace("blob", "cited.png, cited");
      yield { ...files, ...Object.fromEntries(blob ? paths.map((path) => [path, blob]) : []) };
    }
  }
  const { askedFor, bytes } = await judge(await repoOf(atEveryPath()));
  expect(askedFor("cited")).toEqual([]);
  expect(bytes).toBeLessThan(50_000);
});

test.each([
  [2000, ".", false],
  [2000, ".", true],
  [40_000, "0f3a", false],
  [40_000, "0f3a", true],
])(
  "%i characters of %j in a page change nothing (only in past versions: %s)",
  async (length, unit, isPast) => {
    await judge(await repoOf(SHAPES.longRun(length, { unit, isPast })));
  },
);

test("of a cited JSON file of 50,000 lines, only the versions that a writer saw are read", async () => {
  // Every third version comes with a passage, which makes four, and then there is today's.
  const { askedFor } = await judge(await repoOf(SHAPES.json(50_000, { versions: 12, perPassage: 3 })));
  expect(new Set(askedFor("data.json")).size).toBeLessThanOrEqual(5);
});

/** Root may read any file, so it does `work` as another user, to whom it lends all of this test file's folders. */
async function withoutPrivileges(work) {
  if (process.geteuid() !== 0) return work();
  execFileSync("chown", ["-R", "65534", tmpdir()]);
  process.seteuid(65534);
  try {
    return await work();
  } finally {
    process.seteuid(0);
    execFileSync("chown", ["-R", "0", tmpdir()]);
  }
}

test("an unreadable file that no page cites changes nothing", async () => {
  const repo = await repoOf(SHAPES.json(0, { versions: 2 }));
  // This loads the modules, which the other user may not be able to read.
  await marksIn(repo.dir, { hasMemory: false });
  repo.write({ "server.log": "outsideApi" });
  chmodSync(repo.path("server.log"), 0);
  await withoutPrivileges(async () => {
    expect(() => repo.read("server.log")).toThrow("EACCES");
    const marks = await marksIn(repo.dir, { hasMemory: false });
    expect(marks.notChecked).toBeUndefined();
    expect(marks.reasons.get(PAGE)).toMatchObject(THE_CHANGE);
    await judge(repo);
  });
});

test("a file in a submodule that is not checked out is unknown, not gone", async () => {
  const inner = createRepo({ "queue.ts": "export const QUEUE_SIZE = 9;\n" });
  const outer = createProject({
    [`${PAGES}/queue.md`]: page(
      "Queue",
      "`QUEUE_SIZE` is 9, in `lib/inner/queue.ts`.",
      "files: [lib/inner/queue.ts, lib/inner/]\n",
    ),
  });
  outer.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", inner.dir, "lib/inner");
  outer.commit();
  const clone = createFolder();
  clone.git("clone", "-q", outer.dir, ".");
  expect(clone.has("lib/inner/queue.ts")).toBe(false);
  expect(await appOver().wiki.stale({ cwd: clone.dir, leads: true })).toEqual([]);
  expect((await marksIn(clone.dir)).notChecked).toBeUndefined();
});
