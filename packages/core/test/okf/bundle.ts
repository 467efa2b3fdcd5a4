import { withAgent } from "../../../../test-support/wiki.js";
import { BODY, CODE, start } from "../verify/dated-repo.js";

export const PAGE = "openwiki/retry.md";
export const concept = (keys = "", body = `${BODY}[^code]\n\n[^code]: The retry loop`) =>
  `---\ntype: Reference\n${keys}sources:\n  - id: code\n    resource: repo://${CODE}\n---\n\n# Retry\n\n${body}\n`;

/** A dated repository with a wiki as OpenWiki writes it, and an app on that wiki whose agent is `act`. */
export function startBundle(files = {}, act = (_copy, _request) => {}) {
  const repo = start({
    [PAGE]: concept(),
    "openwiki/index.md": '---\nokf_version: "0.2"\n---\n\n# Files\n\n- [Retry](retry.md)\n',
    "openwiki/INSTRUCTIONS.md": "Keep it short.\n",
    "openwiki/.last-update.json": "{}\n",
    ...files,
  });
  const { app, harness } = withAgent(repo, act, { wiki: "openwiki" });
  const cwd = repo.dir;
  return {
    ...repo,
    app,
    harness,
    cwd,
    verify: () => app.wiki.verify({ cwd, pages: ["retry"] }),
    doubts: async () =>
      (await app.wiki.stale({ cwd, leads: true })).flatMap(({ reasons }) =>
        reasons.map(({ signal }) => signal),
      ),
  };
}
