import { lstatSync, mkdirSync } from "node:fs";
import type { PrivateCopy, WorkTree } from "@codealmanac/core";
import { explained } from "../failures.js";
import { changesSince, type Seal, takeSeal } from "./audit.js";
import { openMirror } from "./mirrors.js";
import { refresh } from "./refresh.js";
import { awaitClockTick, stampOf } from "./stamps.js";
import { installGitDir } from "./store.js";
import { remove, sweep } from "./walk.js";

export async function createPrivateCopy(
  { top }: WorkTree,
  { cacheDir, signal }: { cacheDir: string; signal?: AbortSignal },
): Promise<PrivateCopy> {
  const mirror = openMirror(cacheDir, top);
  const { dir } = mirror;
  const { files, commit } = await refresh(top, mirror, signal);
  installGitDir(mirror, commit);
  await awaitClockTick(mirror.clock);
  let seal: Seal | undefined;

  return {
    dir,
    seal: () =>
      explained(async () => {
        seal = takeSeal(dir, files);
        await awaitClockTick(mirror.clock);
      }),
    audit: () =>
      explained(async () => {
        if (!seal) throw new Error("audit() needs the record that seal() takes");
        const changes = changesSince(dir, seal);
        if (changes.some(({ path }) => path.startsWith(".git/"))) {
          // A link in the copy's place must not lead us to some other .git.
          if (!lstatSync(dir, { throwIfNoEntry: false })?.isDirectory()) remove(dir);
          mkdirSync(dir, { recursive: true, mode: 0o700 });
          installGitDir(mirror, commit);
        }
        return changes;
      }),
    release: () =>
      explained(async () => sweep(dir, (path, stats) => files.get(path)?.stamp === stampOf(stats))),
  };
}
