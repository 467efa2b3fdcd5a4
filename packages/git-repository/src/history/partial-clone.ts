// A partial clone (`git clone --filter=…`) lacks old objects, and Git fetches each one as it is asked for it: a
// connection for every version of a page. So a read forbids fetching, and other commands fetch ahead in a batch.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { AlmanacError, type History, type WorkTree } from "@codealmanac/core";
import { GitError, type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";
import { explained } from "../failures.js";
import { committedVersions } from "../versions.js";
import { blobSplitter } from "./blob-splitter.js";

const REFUSED_FETCH = /lazy fetching disabled|transport '[^'\n]*' not allowed/;
const FAILED_FETCH = /could not fetch \w+ from promisor remote/;

/**
 * A Git that does not know the first variable starts a fetch, for which the second allows no transport. Some
 * versions then call the object missing and carry on, so the complaint itself has to fail the call.
 */
export const NO_FETCHING: GitOptions = {
  env: { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" },
  failOn: REFUSED_FETCH,
};

/** Git marks each pack that came from a remote which has promised the rest. */
export function isPartial({ commonDir }: WorkTree): boolean {
  const packs = join(commonDir, "objects/pack");
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith(".promisor"));
}

/** A checkout's own ways to run Git, which carry its signal and its rule on fetching. */
interface ObjectReader {
  git(args: string[], lines: string[]): Promise<string>;
  readObjects(ids: string[], receive: (chunk: Buffer) => void): Promise<void>;
}

/** A partial clone takes a submodule's commit for an object that it lacks, and would try to fetch it. */
export async function withoutSubmodules(
  names: string[],
  { git, readObjects }: ObjectReader,
): Promise<string[]> {
  const places = names.flatMap((name) => {
    if (!name.includes(":")) return [];
    const start = Math.max(name.indexOf(":"), name.lastIndexOf("/")) + 1;
    return { name, folder: name.slice(0, start), entry: rawPath.fromText(`160000 ${name.slice(start)}\0`) };
  });
  if (places.length === 0) return names;
  const folders = [...new Set(places.map(({ folder }) => folder))];
  const lines = (await git(["cat-file", "--batch-check", "--buffer"], folders)).split("\n");
  const ids = new Map(folders.map((folder, at) => [folder, /^(\w+) tree \d+$/.exec(lines[at] ?? "")?.[1]]));
  const holding = new Map<string | undefined, string>();
  const trees = [...new Set(ids.values())].filter((id) => id !== undefined);
  const receive = (id: string, bytes: Buffer) =>
    bytes.includes("160000 ") && holding.set(id, bytes.toString("latin1"));
  await readObjects(trees, blobSplitter(Number.POSITIVE_INFINITY, receive, "tree"));
  const submodules = new Set(
    places
      .filter(({ folder, entry }) => holding.get(ids.get(folder))?.includes(entry))
      .map(({ name }) => name),
  );
  return names.filter((name) => !submodules.has(name));
}

const cannotFetch = (cause: GitError) =>
  new AlmanacError(
    "partial-clone",
    `this partial clone lacks older files, and could not fetch them: ${cause.message}`,
    {
      hint: "Check that `git fetch` works there, and try again. In CI, check out without a `filter`.",
      cause,
    },
  );

/** Like `explained`, and it also names the failures that are due to a lacking object. */
export function explainedInClone<T>(work: () => Promise<T>): Promise<T> {
  return explained(() =>
    work().catch((cause: unknown) => {
      if (!(cause instanceof GitError)) throw cause;
      if (!REFUSED_FETCH.test(cause.message))
        throw FAILED_FETCH.test(cause.message) ? cannotFetch(cause) : cause;
      const message = "this partial clone lacks older files; `codealmanac stale` fetches them";
      throw new AlmanacError("partial-clone", message, { cause });
    }),
  );
}

export const fetchMissing: NonNullable<History["fetchMissing"]> = (tree, choose) =>
  explained(async () => {
    if (!isPartial(tree)) return;
    const { top } = tree;
    // A copy of a partial clone has its marks, and no remote to ask.
    const remotes = await promisorRemotes(top);
    if (remotes.length === 0) return;
    await fetchObjects(top, remotes, await lackingObjects(top, "--filter=blob:none"));
    const lacking = new Set(await lackingObjects(top));
    if (lacking.size === 0) return;
    const files = [...(await committedVersions(top, "HEAD", ""))].map(([path, version]) => ({
      path: rawPath.toText(path),
      blob: version.slice(version.indexOf(" ") + 1),
    }));
    await fetchObjects(
      top,
      remotes,
      [...new Set(await choose(files))].filter((blob) => lacking.has(blob)),
    );
  });

/** What HEAD and its ancestors refer to and the clone lacks. Nothing below a lacking tree can be known. */
async function lackingObjects(top: string, ...filter: string[]): Promise<string[]> {
  const args = [
    "rev-list",
    "--quiet",
    "--objects",
    "--missing=print",
    "--ignore-missing",
    ...filter,
    "HEAD",
    "--",
  ];
  return (await runGit(top, args)).match(/(?<=^\?)\w+/gm) ?? [];
}

/** The fetch that Git itself makes for a lacking object. It moves no ref, and a tree comes without its blobs. */
async function fetchObjects(top: string, remotes: string[], ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const fetch = [
    "-c",
    "fetch.negotiationAlgorithm=noop",
    "fetch",
    "--quiet",
    "--stdin",
    "--filter=blob:none",
  ];
  const nothingElse = ["--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", "--no-auto-gc"];
  let failure: GitError | undefined;
  for (const remote of remotes) {
    try {
      await runGit(top, [...fetch, ...nothingElse, "--", remote], { input: `${ids.join("\n")}\n` });
      return;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      // Before Git 2.29 there is no `fetch --stdin`, which leaves Git to fetch each object when it is needed.
      if (error.message.includes("unknown option")) return;
      failure ??= error;
    }
  }
  if (failure) throw cannotFetch(failure);
}

async function promisorRemotes(top: string): Promise<string[]> {
  const keys = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`;
  const listed = rawPath.toText(await runGit(top, ["config", "--get-regexp", keys], { allowExit: 1 }));
  const found = listed.matchAll(/^remote\.(.+)\.promisor true$|^extensions\.partialclone (.+)$/gm);
  return [...new Set([...found].flatMap(([, remote, oldStyle]) => remote ?? oldStyle ?? []))];
}
