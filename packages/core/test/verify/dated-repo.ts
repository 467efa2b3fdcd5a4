import { createFolder } from "../../../../test-support/repo.js";
import { PAGES, withAgent } from "../../../../test-support/wiki.js";

export const [PAGE, CODE] = [`${PAGES}/retry.md`, "src/retry.ts"];
export const SOURCE = `export const MAX_ATTEMPTS = 5;
export const WAIT_SECONDS = 30;

export function sendWithRetry(job) {
  return send(job, MAX_ATTEMPTS, WAIT_SECONDS);
}
`;
export const BODY = "`MAX_ATTEMPTS` is 5, and `WAIT_SECONDS` is 30.";
export const text = (body = BODY, path = CODE, keys = "") =>
  `---\nfiles: [${path}]\n${keys}---\n\n# Retry\n\n${body}\n`;
export const noon = (day) => `2024-03-${String(day).padStart(2, "0")}T12:00:00Z`;

/** A repository whose commits are authored on chosen days of one March. The first is on the 1st. */
export function start(files = {}) {
  const repo = createFolder();
  repo.git("init", "-q", "-b", "main");
  function commit(day, more = {}, message = "Change") {
    repo.write(more);
    repo.git("add", "-A");
    repo.git("commit", "-qm", message, `--date=${noon(day)}`);
    return repo.git("rev-parse", "HEAD").trim();
  }
  commit(1, { [CODE]: SOURCE, [PAGE]: text(), ...files });
  const { app } = withAgent(repo, () => {});
  const cwd = repo.dir;
  return {
    ...repo,
    app,
    commit,
    edit: (from, to, path = CODE) => ({ [path]: repo.read(path).replaceAll(from, to) }),
    verify: (...pages) => app.wiki.verify({ cwd, pages: pages.length > 0 ? pages : ["retry"] }),
    verified: (path = PAGE) => /^verified: "?([^"\s]+)/m.exec(repo.read(path))?.[1],
    doubts: async () =>
      (await app.wiki.stale({ cwd, leads: true })).flatMap(({ reasons }) =>
        reasons.map(({ signal }) => signal),
      ),
  };
}
