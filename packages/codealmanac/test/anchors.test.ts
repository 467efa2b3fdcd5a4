import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createRepo } from "../../../test-support/repo.js";
import { startViewer } from "../../../test-support/viewer.js";
import { keyOf } from "../../viewer/src/data.js";

const repo = createRepo({
  ".almanac/pages/a.md":
    "---\ntopics: [t]\n---\n[new](b.md#q--a) [old](b.md#q-amp-a) [id](b.md#own) [no](b.md#q-a)\n",
  ".almanac/pages/b.md": "## Q &amp; A\n\n~~~\ncode\n\nfirst\n~~~\nAsk *here*.\n\n## Other { #own }\n",
});

test.each(["q--a", "q-amp-a"])("show finds the section #%s", async (anchor) => {
  expect((await cli(repo.dir, ["show", `b#${anchor}`, "--json"])).json.lead).toBe("Ask *here*.");
});

test("health accepts GitHub's anchor, the former one and a declared one", async () => {
  const { findings } = (await cli(repo.dir, ["health", "--json"])).json;
  expect(findings.map(({ target }) => target)).toEqual(["b.md#q-a"]);
});

test("the viewer has a place for GitHub's anchor and for the former one", async () => {
  const viewer = await startViewer(repo.dir);
  const html = async (id) => (await (await fetch(`${viewer.url}data/pages/${keyOf(id)}.json`)).json()).html;
  try {
    expect(await html("a")).toMatch(/"#\/page\/b\?h=q--a".*"#\/page\/b\?h=q-amp-a"/);
    expect(await html("b")).toContain('<h2 id="h-q--a"><span id="h-q-amp-a"></span>Q &amp; A</h2>');
  } finally {
    await viewer.stop();
  }
});
