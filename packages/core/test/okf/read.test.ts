import { afterEach, expect, test, vi } from "vitest";
import { noon } from "../verify/dated-repo.js";
import { concept, PAGE, startBundle } from "./bundle.js";

afterEach(() => vi.useRealTimers());

test("indexes, logs and OpenWiki's own files are no pages", async () => {
  const { app, cwd } = startBundle({
    "openwiki/a/log.md": "# Log\n",
    "openwiki/a/INSTRUCTIONS.md": concept(),
  });
  expect((await app.wiki.list({ cwd })).map(({ id }) => id)).toEqual(["a/INSTRUCTIONS", "retry"]);
});

test("a footnote ties its passage to the cited lines, and context says what it cites", async () => {
  const page = concept("", "Jobs are sent again.[^code]\n\n[^code]: The retry loop").replace(
    ".ts\n",
    ".ts#L4-L6\n",
  );
  const repo = startBundle({ [PAGE]: page });
  repo.commit(2, repo.edit("return send(job,", "return post(job,"));
  const [stale] = await repo.app.wiki.stale({ cwd: repo.cwd, leads: true });
  expect(stale.reasons[0]).toMatchObject({ signal: "lines-changed", line: 10 });
  const context = await repo.app.wiki.context({ cwd: repo.cwd, files: ["src/retry.ts"] });
  expect(JSON.stringify(context)).toContain("sent again.[src/retry.ts#L4-L6]");
});

test.each([
  `verified: { by: human:ana, at: ${noon(3)} }\n`,
  `verified:\n- by: human:ana\n  at: "${noon(3)}"\n- by: process:nightly\n  at: ${noon(1)}\n`,
  `verified:\r\n  - by: openwiki/0.5.0\r\n    at: 2024-03-03T12:00:00.345Z\r\n`,
])("the latest verification is the baseline: %j", async (keys) => {
  const repo = startBundle();
  repo.commit(2, repo.edit("= 5", "= 6"));
  expect(await repo.doubts()).toEqual(["value-changed"]);
  repo.commit(3, { [PAGE]: concept(keys) });
  expect(await repo.doubts()).toEqual([]);
  repo.write(repo.edit("= 30", "= 40"));
  expect(await repo.doubts()).toEqual(["value-changed"]);
});

const OURS = (day) => `  - by: process:codealmanac\n    at: ${noon(day)}\n`;
test.each([
  ["", ""],
  [`verified: ${noon(1)}\n`, ""],
  [`verified: { by: human:ana, at: ${noon(1)} }\n`, `  - by: human:ana\n    at: ${noon(1)}\n`],
  [`verified:\n  by: human:ana\n  at: ${noon(1)}\n`, `  - by: human:ana\n    at: ${noon(1)}\n`],
  [`verified:\n  - by: a/1 # Nightly.\n    at: ${noon(1)}\n`, `  - by: a/1 # Nightly.\n    at: ${noon(1)}\n`],
])("verify keeps one entry of its own beside %j", async (keys, kept) => {
  const repo = startBundle({ [PAGE]: concept(keys) });
  for (const [day, from, to] of [
    [2, "= 5", "= 6"],
    [4, "= 30", "= 40"],
  ]) {
    repo.commit(day, repo.edit(from, to));
    await repo.verify();
    expect(repo.read(PAGE)).toMatch(new RegExp(`verified:\n${kept}${OURS(day)}(?:sources|---)`));
    repo.commit(day + 1);
    expect(await repo.doubts()).toEqual([]);
    expect((await repo.verify()).changes).toEqual([]);
  }
});

test("a page turns stale at its stale_after, though no file changes and its verdict is kept", async () => {
  const { app, cwd, verify } = startBundle({ [PAGE]: concept("stale_after: 2999-01-01T02:00:00+02:00\n") });
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2998-12-31T23:59:59Z") });
  expect(await app.wiki.stale({ cwd })).toEqual([]);
  vi.setSystemTime(new Date("2999-01-01T00:00:00Z"));
  expect(await app.wiki.search({ cwd, query: "retry" })).toMatchObject([{ id: "retry", stale: "suspect" }]);
  expect(await app.wiki.stale({ cwd })).toMatchObject([
    { id: "retry", level: "suspect", reasons: [{ kind: "code-changed", signal: "expired" }] },
  ]);
  expect(await app.wiki.stale({ cwd, base: "HEAD" })).toEqual([]);
  expect((await verify()).warnings).toMatchObject([{ code: "page-expired" }]);
});
