import { expect } from "vitest";
import { isPage, linesOf } from "./snapshot.js";

/** The pages that differ between two states of the copy, less those that may never land. */
export function draftOf(base, written) {
  const paths = Object.keys({ ...base, ...written }).filter((path) => {
    const now = written[path];
    return isPage(path) && !now?.link && !(now?.mode & 0o111) && now?.text !== base[path]?.text;
  });
  return paths.map((path) => ({ path, base: base[path]?.text, text: written[path]?.text }));
}

const without = (files, paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));

/** Nothing differs but the files at `paths`. */
export function expectOnly(paths, before, after) {
  expect({ ...after, files: without(after.files, paths) }).toEqual({
    ...before,
    files: without(before.files, paths),
  });
}

/** Each page of the draft is in place, with whatever the user did to it since. Says if any was merged. */
export function expectLanded(draft, before, after) {
  let merged = false;
  for (const { path, base, text } of draft) {
    const [theirs, now] = [before.files[path], after.files[path]];
    if (theirs && now) expect(now.mode, path).toBe(theirs.mode);
    if (theirs?.text === base || theirs?.text === text) {
      expect(now?.text, path).toBe(text);
      continue;
    }
    merged = true;
    expect([theirs, text, now], `${path} was deleted by one, and edited by the other`).not.toContain(
      undefined,
    );
    const sides = [linesOf(theirs.text), linesOf(text)];
    const kept = (line) => !linesOf(base).includes(line) || sides.every((side) => side.includes(line));
    expect(new Set(linesOf(now.text)), path).toEqual(new Set(sides.flat().filter(kept)));
  }
  return merged;
}

/** The commit is one step on, and holds nothing of the user's. Gives `before` with that step taken. */
export function expectOwnCommit(repo, commit, before, after) {
  const branch = before.head.replace("ref: ", "").trim();
  const parent = repo.git("rev-parse", `${commit}^`).trim();
  expect(before.refs).toContain(`${parent} ${branch}`);
  const paths = linesOf(repo.git("diff", "--no-renames", "--name-only", parent, commit));
  expect(paths.filter((path) => !isPage(path))).toEqual([]);
  const entryOf = (path, { index }) => index.find((entry) => entry.endsWith(`\t${path}`));
  for (const path of paths) {
    const signature = `By user in ${path.split("/").pop().replace(".md", "")} `;
    // An undo may bring back a line that the user had committed themselves. Any other line of theirs is a leak.
    const history = repo.git("log", "-p", "--format=", parent, "--", path);
    const added = linesOf(repo.git("diff", parent, commit, "--", path));
    expect(added.filter((line) => line.startsWith(`+${signature}`) && !history.includes(line))).toEqual([]);
    const staged = entryOf(path, before)?.split(" ")[1];
    if (!staged) continue;
    const old = repo.git("ls-tree", parent, "--", path) && repo.git("show", `${parent}:${path}`);
    const theirs = linesOf(repo.git("cat-file", "blob", staged)).filter((line) => line.startsWith(signature));
    expect(linesOf(old), `what was staged of ${path}`).toEqual(expect.arrayContaining(theirs));
  }
  const others = ({ index }) => index.filter((entry) => !paths.includes(entry.split("\t")[1]));
  expect(others(after)).toEqual(others(before));
  expect(repo.git("diff", "--cached", "--name-only", "--", ...paths)).toBe("");
  const refs = before.refs.map((ref) => (ref === `${parent} ${branch}` ? `${commit} ${branch}` : ref));
  return { ...before, refs, index: after.index };
}
