import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { AlmanacError } from "../errors.js";
import { ifPresent } from "../files/disk.js";
import { isAlive, thisProcess } from "./owner.js";
import { storedFile } from "./stored.js";

const HEARTBEAT_MS = 5000;
/** A holder that cannot be seen from here counts as dead once its claim has gone untouched this long. */
const SILENCE_MS = 60_000;

const claimSchema = z.object({
  owner: z.object({ pid: z.number(), place: z.string(), started: z.string().optional() }),
  purpose: z.string(),
  since: z.string(),
});
const claims = storedFile(1, claimSchema);
type Claim = z.output<typeof claimSchema>;

/**
 * Takes the lock kept in `dir`, and returns the function that frees it.
 *
 * Each contender leaves a claim of its own and then looks for others; it holds the lock if it sees
 * none. No name is ever reused, so clearing a dead holder's claim cannot remove a live one.
 */
export async function takeLock(dir: string, purpose: string): Promise<() => void> {
  const mine: Claim = { owner: thisProcess(), purpose, since: new Date().toISOString() };
  for (let attempt = 1; ; attempt++) {
    const name = `${randomBytes(8).toString("hex")}.json`;
    const path = join(dir, name);
    claims.write(path, mine);
    const holder = lockHolder(dir, name);
    if (!holder) return hold(path);
    fs.rmSync(path);
    // Two that came at the same moment both step back, so a first refusal proves nothing.
    if (attempt > 4) throw locked(holder);
    await sleep(10 + Math.random() * 40 * attempt);
  }
}

function hold(path: string): () => void {
  const beat = () => fs.utimes(path, new Date(), new Date(), () => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    fs.rmSync(path, { force: true });
  };
}

function lockHolder(dir: string, except: string): Claim | undefined {
  for (const name of fs.readdirSync(dir)) {
    if (name === except || !name.endsWith(".json")) continue;
    const path = join(dir, name);
    const claim = claims.read(path);
    const touched = ifPresent(() => fs.statSync(path).mtimeMs) ?? 0;
    if (claim && (isAlive(claim.owner) ?? Date.now() - touched < SILENCE_MS)) return claim;
    fs.rmSync(path, { force: true });
  }
  return undefined;
}

function locked({ owner, purpose, since }: Claim): AlmanacError {
  return new AlmanacError(
    "locked",
    `this work tree is busy with ${purpose} (process ${owner.pid}, since ${since})`,
    {
      hint: "Try again when it has finished.",
    },
  );
}
