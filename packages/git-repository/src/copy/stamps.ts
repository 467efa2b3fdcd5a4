import { type Stats, statSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

const COARSEST_TICK_MS = 2000;
const FINE_TICK_MS = 50;

export type Stamp = readonly [size: number, mode: number, inode: number, mtime: number, ctime: number];

/** No file has it. */
export const NO_STAMP: Stamp = [-1, -1, -1, -1, -1];

/** Differs after any write. A program can set a file's mtime back, but not its ctime. */
export function stampOf({ size, mode, ino, mtimeMs, ctimeMs }: Stats): Stamp {
  return [size, mode, ino, mtimeMs, ctimeMs];
}

/** Whether the file changed so recently that another write could get the same stamp. */
export function isRacy({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs < (ctimeMs % 1000 === 0 ? COARSEST_TICK_MS : FINE_TICK_MS);
}

/** Waits until the file system's clock has moved, so that every later write gets a new stamp. */
export async function awaitClockTick(probe: string): Promise<void> {
  const now = () => {
    writeFileSync(probe, "tick");
    return statSync(probe).ctimeMs;
  };
  const start = now();
  const deadline = Date.now() + COARSEST_TICK_MS;
  while (now() === start && Date.now() <= deadline) await setTimeout(2);
}
