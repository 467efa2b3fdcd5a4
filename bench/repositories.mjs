import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { root } from "../scripts/workspace.mjs";

const fromCaller = (path) => resolve(process.env.INIT_CWD ?? ".", path);

/** The folder with other people's test sets. */
export const dataFolder = () =>
  process.env.BENCH_DATA ? fromCaller(process.env.BENCH_DATA) : resolve(root, "../shared/data");

/** A scratch clone of one of the repositories in BENCH_REPOS, with nothing checked out. Says so if there is none. */
export function cloneOf({ folder, git }, repository) {
  const name = repository.split("/")[1];
  const source = process.env.BENCH_REPOS && join(fromCaller(process.env.BENCH_REPOS), name);
  if (!source || !existsSync(source)) {
    console.log(
      `  skipped: ${repository}. Clone it, with its history, as ${name} in a folder, and name that folder in BENCH_REPOS.`,
    );
    return undefined;
  }
  const cwd = folder(name);
  git(["clone", "--quiet", "--no-checkout", source, cwd]);
  return cwd;
}
