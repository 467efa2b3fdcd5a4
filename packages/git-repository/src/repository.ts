import type { Repository } from "@codealmanac/core";
import { explained } from "./failures.js";
import { depthStamp, headStamp, isShallow } from "./head-stamp.js";
import { locate } from "./locate.js";

/** Every read calls `locate`, so all that starts a process is loaded on first use. */
export function createGitRepository(): Repository {
  const graph = () => import("./history/graph.js");
  const objects = () => import("./history/objects.js");
  const log = () => import("./log/commit-log.js");
  return {
    history: {
      open: async (...args) => (await import("./history/checkout.js")).openCheckout(...args),
      fetchMissing: async (...args) => (await import("./history/partial-clone.js")).fetchMissing(...args),
      upstreams: (...args) =>
        explained(async () => (await import("./history/upstreams.js")).upstreams(...args)),
      glance: (tree) => ({ stamp: headStamp(tree), shallow: isShallow(tree), depth: depthStamp(tree) }),
      commits: (...args) => explained(async () => (await graph()).commits(...args)),
      mergeBase: (...args) => explained(async () => (await graph()).mergeBase(...args)),
      files: (...args) => explained(async () => (await graph()).files(...args)),
      changes: (...args) => explained(async () => (await objects()).changes(...args)),
      read: (...args) => explained(async () => (await objects()).read(...args)),
    },
    log: {
      resolve: (...args) => explained(async () => (await log()).resolve(...args)),
      lastChange: (...args) => explained(async () => (await log()).lastChange(...args)),
      messages: (...args) => explained(async () => (await log()).messages(...args)),
      patches: (...args) => explained(async () => (await log()).patches(...args)),
      diff: (...args) => explained(async () => (await import("./log/work-tree-diff.js")).diff(...args)),
      defaultBranch: (...args) => explained(async () => (await log()).defaultBranch(...args)),
      markedFiles: (...args) => explained(async () => (await log()).markedFiles(...args)),
    },
    locate: async (dir) => locate(dir),
    checkVersion: () => explained(async () => (await import("./git-version.js")).checkGitVersion()),
    init: (dir) => explained(async () => (await import("./state.js")).init(dir)),
    head: (tree) => explained(async () => (await import("./state.js")).head(tree)),
    uncommitted: (tree, dir) => explained(async () => (await import("./state.js")).uncommitted(tree, dir)),
    tracked: (tree, paths) => explained(async () => (await import("./state.js")).tracked(tree, paths)),
    filesMatching: (...args) => explained(async () => (await import("./state.js")).filesMatching(...args)),
    ignored: (tree, paths) => explained(async () => (await import("./ignored.js")).ignored(tree.top, paths)),
    ignoredBelow: (tree, dirs) =>
      explained(async () => (await import("./ignored.js")).ignoredBelow(tree.top, dirs)),
    unavailable: (tree, dirs) => explained(async () => (await import("./state.js")).unavailable(tree, dirs)),
    merge: (versions) => explained(async () => (await import("./merge.js")).merge(versions)),
    commit: (tree, options) =>
      explained(async () => (await import("./commit/commit.js")).commit(tree, options)),
    survey: (tree, dir, signal) =>
      explained(async () => (await import("./survey.js")).survey(tree, dir, signal)),
    watch: (tree, options) => explained(async () => (await import("./state.js")).watch(tree, options)),
    copy: (tree, options) =>
      explained(async () => (await import("./copy/private-copy.js")).createPrivateCopy(tree, options)),
  };
}
