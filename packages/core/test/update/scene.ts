import { readdirSync } from "node:fs";
import { createProject, PAGES, withAgent } from "../../../../test-support/wiki.js";

/** A project whose agent notes what it is given, and then does `act`. */
export function start(files = {}, act = (_copy, _request) => ({})) {
  return sceneOf(createProject(files), act);
}

export function sceneOf(repo, act = (_copy, _request) => ({})) {
  const calls = [];
  const { app } = withAgent(repo, (copy, request) => {
    const { workflow, prompt, sources } = request;
    calls.push({ workflow, prompt, texts: sources.map(({ path }) => copy.read(path)) });
    return act(copy, request, calls.length);
  });
  const update = (more = {}) => app.workflows.update.run({ cwd: repo.dir, ...more });
  /** A file whose text is null is deleted. */
  function commit(message, changed = {}, ...flags) {
    for (const [path, text] of Object.entries(changed)) {
      if (text === null) repo.git("rm", "-q", path);
      else repo.write({ [path]: text });
    }
    repo.git("add", "-A");
    repo.git("commit", "-q", "--allow-empty", "-m", message, ...flags);
    return repo.git("rev-parse", "HEAD").trim();
  }
  return {
    repo,
    app,
    calls,
    update,
    commit,
    /** A commit that adds one file of code. */
    work: (name, ...flags) =>
      commit(`Add ${name}`, { [`src/${name}.ts`]: `export const ${name} = 1;\n` }, ...flags),
    pending: async (more) => (await update({ plan: true, ...more })).pending.map(({ subject }) => subject),
    seenFiles: () => (repo.has(".almanac/seen") ? readdirSync(repo.path(".almanac/seen")) : []),
  };
}

export const NOTE = `${PAGES}/unchecked-notes/refunds.md`;
