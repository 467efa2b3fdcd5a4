import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { ifPresent } from "../files/if-present.js";
import { isAlive, thisProcess } from "./owner.js";
import { storedFile } from "./stored-file.js";

const HEARTBEAT_MS = 5000;
/** A holder that cannot be seen from here counts as dead once its claim has gone untouched this long. */
const SILENCE_MS = 60_000;
/** Two that come at the same moment both step back, so a first refusal proves nothing. */
const TRIES = 6;

const claimSchema = z.object({
  owner: z.object({ pid: z.number(), place: z.string(), started: z.string().optional() }),
  purpose: z.string(),
  since: z.string(),
});
const claims = storedFile(1, claimSchema);
type LockClaim = z.output<typeof claimSchema>;

export interface LockRequest {
  /** What to tell others that we are busy with. */
  purpose: string;
  /** Queue behind the holder. */
  wait?: boolean;
  /** Give up at the first refusal. */
  once?: boolean;
  signal?: AbortSignal;
  onProgress?: (message: string) => void;
}

export interface Lock {
  /** The path of our claim. */
  claim: string;
  release(): void;
}

/**
 * Each contender leaves a claim of its own in `dir` and then looks for others; it holds the lock if it
 * sees none. No name is ever reused, so clearing a dead holder's claim cannot remove a live one.
 */
export async function takeLock(
  dir: string,
  { purpose, wait, once, signal, onProgress }: LockRequest,
): Promise<Lock> {
  for (let attempt = 1; ; attempt++) {
    const claim = join(dir, `${randomBytes(8).toString("hex")}.json`);
    let holder = holderOf(dir);
    if (!holder) {
      claims.write(claim, { owner: thisProcess(), purpose, since: new Date().toISOString() });
      holder = holderOf(dir, claim);
      if (!holder) return hold(claim);
      fs.rmSync(claim, { force: true });
    }
    const busy = `${holder.purpose} (process ${holder.owner.pid}, since ${holder.since})`;
    if (once || (attempt === TRIES && !wait)) {
      throw new AlmanacError("locked", `this work tree is busy with ${busy}`, {
        hint: "Try again when it has ended. A new run can queue with --wait; `codealmanac runs cancel` stops that one.",
      });
    }
    if (attempt === TRIES) onProgress?.(`Waiting for ${busy}`);
    await sleep(10 + Math.random() * 40 * Math.min(attempt, 10));
    if (signal?.aborted)
      throw new AlmanacError("cancelled", "cancelled while waiting, so no run was started");
  }
}

function hold(claim: string): Lock {
  const beat = () => fs.utimes(claim, new Date(), new Date(), () => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return {
    claim,
    release() {
      clearInterval(heartbeat);
      fs.rmSync(claim, { force: true });
    },
  };
}

/** The claim at `path`, if its owner is alive. */
export function liveClaim(path: string): LockClaim | undefined {
  const recent = Date.now() - (ifPresent(() => fs.statSync(path).mtimeMs) ?? 0) < SILENCE_MS;
  try {
    const claim = claims.read(path);
    return claim && (isAlive(claim.owner) ?? recent) ? claim : undefined;
  } catch (error) {
    // Claims are written whole, so a damaged one was left by a crash of the machine.
    if (error instanceof AlmanacError && (error.code === "state-damaged" || !recent)) return undefined;
    throw error;
  }
}

function holderOf(dir: string, except?: string): LockClaim | undefined {
  for (const name of ifPresent(() => fs.readdirSync(dir)) ?? []) {
    const path = join(dir, name);
    if (path === except || !name.endsWith(".json")) continue;
    const claim = liveClaim(path);
    if (claim) return claim;
    fs.rmSync(path, { force: true });
  }
  return undefined;
}
