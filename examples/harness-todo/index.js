import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** @returns {import("@codealmanac/core").HarnessAdapter} */
export default function createTodoHarness({ marker = "TODO:" } = {}) {
  return {
    contractVersion: 1,
    name: "todo",
    // It writes nowhere but in the pages folder that it is given.
    confined: true,

    async check() {
      return { ready: true, message: "needs no model" };
    },

    async run({ cwd, pagesDir, sources, signal, onProgress }) {
      const changedFiles = [];
      for (const source of sources) {
        if (signal.aborted) return { status: "cancelled", output: "Stopped before the last source." };
        onProgress?.(`Reading ${source.label}`);
        let text;
        try {
          text = await readFile(join(cwd, source.path), "utf8");
        } catch (error) {
          return { status: "failed", output: `${source.label} could not be read (${error.code})` };
        }
        const items = text
          .split(/\r?\n/)
          .filter((line) => line.includes(marker))
          .map((line) => line.slice(line.indexOf(marker) + marker.length).trim());
        if (items.length === 0) continue;

        const path = `${pagesDir}/todo-${encodeURIComponent(source.origin?.id ?? source.label)}.md`;
        await mkdir(join(cwd, pagesDir), { recursive: true });
        await writeFile(join(cwd, path), page(source, items));
        changedFiles.push(path);
      }
      return { status: "succeeded", output: `Sources with open work: ${changedFiles.length}.`, changedFiles };
    },
  };
}

// JSON is valid YAML, and keeps a label with a colon or a quote from breaking the frontmatter.
const page = ({ label, origin }, items) => `---
title: ${JSON.stringify(`Open work in ${label}`)}
topics: [todo]
sources: ${JSON.stringify(origin ? [origin] : [])}
---

${items.map((item) => `- ${item}`).join("\n")}
`;
