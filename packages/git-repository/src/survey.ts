import type { Survey, WorkTree } from "@codealmanac/core";
import { rawPath, runGit } from "@codealmanac/git-snapshot";
import { head } from "./state.js";
import { literal, records } from "./versions.js";

const MOST_FILES = 200_000;
const MOST_COMMITS = 20_000;
const MOST_FILES_IN_COMMIT = 200;
const MOST_MESSAGE_CHARACTERS = 10_000;

interface SurveyScope {
  top: string;
  /** No pathspec for the whole tree, since one would hide merges and empty commits. */
  pathspec: string[];
  inFolder(raw: string): string;
  signal?: AbortSignal;
}

export async function survey(tree: WorkTree, dir: string, signal?: AbortSignal): Promise<Survey> {
  const { top } = tree;
  const prefix = dir === "" || dir === "." ? "" : `${dir}/`;
  const scope: SurveyScope = {
    top,
    pathspec: prefix ? ["--", literal(dir)] : ["--"],
    inFolder: (raw) => rawPath.toText(raw).slice(prefix.length),
    signal,
  };
  const { commit } = await head(tree);
  const [listing, commits, shallow] = await Promise.all([
    listFiles(scope),
    commit ? listCommits(scope, commit) : [],
    runGit(top, ["rev-parse", "--is-shallow-repository"], { signal }),
  ]);
  const cut = commits.length > MOST_COMMITS && { hasOlderCommits: true };
  return { ...listing, commits: commits.slice(0, MOST_COMMITS), ...cut, shallow: shallow.trim() === "true" };
}

const recordsOf = async ({ top, pathspec, signal }: SurveyScope, args: string[]) =>
  records(await runGit(top, [...args, ...pathspec], { signal }));

async function listFiles(scope: SurveyScope) {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const paths = [...new Set(await recordsOf(scope, args))];
  const files = paths.slice(0, MOST_FILES).filter((path) => rawPath.lstat(scope.top, path));
  return { files: files.map(scope.inFolder).sort(), filesLeftOut: Math.max(0, paths.length - MOST_FILES) };
}

async function listCommits(scope: SurveyScope, from: string): Promise<Survey["commits"]> {
  // Spelled out, because the user's Git settings change the default of each.
  const plain = ["--no-renames", "--no-show-signature", "--no-notes", "--no-color", "--encoding=UTF-8"];
  const format = ["-z", "--name-only", "--root", "--date=short", "--format=%x00%H %ad %B"];
  const args = [
    "-c",
    "log.follow=false",
    "log",
    ...plain,
    ...format,
    `--max-count=${MOST_COMMITS + 1}`,
    from,
  ];
  const commits: Survey["commits"] = [];
  // No path is empty, so an empty record can only announce a commit.
  let announced = false;
  for (const record of await recordsOf(scope, args)) {
    const files = commits.at(-1)?.files;
    if (record !== "" && announced) commits.push(commitOf(record));
    else if (record !== "" && files && files.length < MOST_FILES_IN_COMMIT)
      files.push(scope.inFolder(files.length === 0 ? record.replace(/^\n/, "") : record));
    announced = record === "";
  }
  return commits;
}

function commitOf(record: string): Survey["commits"][number] {
  const text = Buffer.from(record, "latin1").toString("utf8");
  const [hash = "", date = ""] = text.split(" ", 2);
  const start = hash.length + date.length + 2;
  return { hash, date, message: text.slice(start, start + MOST_MESSAGE_CHARACTERS).trim(), files: [] };
}
