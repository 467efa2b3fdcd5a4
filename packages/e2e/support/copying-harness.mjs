import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Stands in for a model in any workflow: it puts all that it was given on one page. */
export default () => ({
  contractVersion: 1,
  name: "copying",
  check: async () => ({ ready: true, message: "needs nothing" }),
  async run({ cwd, pagesDir, sources }) {
    const given = sources.map(({ label, path }) => `${label}\n\n${readFileSync(join(cwd, path), "utf8")}`);
    const head = "---\ntitle: Given\nsummary: What was given.\ntopics: [design]\n---\n\n# Given";
    writeFileSync(join(cwd, pagesDir, "given.md"), [head, ...given].join("\n\n"));
    return { status: "succeeded", output: "Wrote one page." };
  },
});
