import { existsSync } from "node:fs";
import { mkdir, realpath, rmdir } from "node:fs/promises";
import { join } from "node:path";
import type { HarnessRequest, HarnessResult } from "@codealmanac/core";

/** The sandbox mounts over these names while a command runs, and leaves the folders if it is stopped. */
const MOUNT_POINTS = [".git", ".codex", ".agents", ".aws"];

/** Readies the one folder that the sandbox lets `work` write to, and clears what the sandbox leaves there. */
export async function withWikiFolder(
  { cwd, wikiDir }: HarnessRequest,
  work: () => Promise<HarnessResult>,
): Promise<HarnessResult> {
  const wiki = join(await realpath(cwd), wikiDir);
  await mkdir(wiki, { recursive: true });
  if ((await realpath(wiki)) !== wiki) {
    const output = `${wikiDir} is behind a symbolic link, which would let Codex write to the link's target`;
    return { status: "failed", output, hint: "Replace the link with a real folder." };
  }
  const absent = MOUNT_POINTS.map((name) => join(wiki, name)).filter((path) => !existsSync(path));
  try {
    return await work();
  } finally {
    // `rmdir` refuses anything but an empty folder, and the run's audit judges the rest.
    await Promise.allSettled(absent.map((path) => rmdir(path)));
  }
}
