import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { ifPresent } from "../files/if-present.js";
import { livenessOf, thisProcess } from "./owner.js";
import { storedFile } from "./stored-file.js";

const HEARTBEAT_MS = 5000;
/** A holder that cannot be identified from here counts as dead once its claim has gone untouched this long. */
const SILENCE_MS = 60_000;
/** How long a silent holder whose pid is in use has to renew its claim, before a contender clears it. */
const LAST_CALL_MS = 2 * HEARTBEAT_MS;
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
    await awaitOverdueHeartbeats(dir, signal);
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
    stopWaitingIfCancelled(signal);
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
  const claim = readClaim(path);
  const liveness = claim && livenessOf(claim.owner);
  return liveness === "alive" || (liveness !== "dead" && isRecent(path)) ? claim : undefined;
}

const isRecent = (path: string) =>
  Date.now() - (ifPresent(() => fs.statSync(path).mtimeMs) ?? 0) < SILENCE_MS;

function readClaim(path: string): LockClaim | undefined {
  try {
    return claims.read(path);
  } catch (error) {
    // Claims are written whole, so a damaged one was left by a crash of the machine.
    if (error instanceof AlmanacError && (error.code === "state-damaged" || !isRecent(path)))
      return undefined;
    throw error;
  }
}

const claimPaths = (dir: string) =>
  (ifPresent(() => fs.readdirSync(dir)) ?? [])
    .filter((name) => name.endsWith(".json"))
    .map((name) => join(dir, name));

/** When a machine wakes from sleep, a live holder looks silent until its next heartbeat. */
async function awaitOverdueHeartbeats(dir: string, signal?: AbortSignal): Promise<void> {
  const isOverdue = (path: string) => {
    const claim = isRecent(path) ? undefined : readClaim(path);
    return claim !== undefined && livenessOf(claim.owner) === "pid-in-use";
  };
  const deadline = Date.now() + LAST_CALL_MS;
  while (claimPaths(dir).some(isOverdue) && Date.now() < deadline) {
    await sleep(50);
    stopWaitingIfCancelled(signal);
  }
}

function stopWaitingIfCancelled(signal?: AbortSignal): void {
  if (signal?.aborted) throw new AlmanacError("cancelled", "cancelled while waiting, so no run was started");
}

function holderOf(dir: string, except?: string): LockClaim | undefined {
  for (const path of claimPaths(dir)) {
    if (path === except) continue;
    const claim = liveClaim(path);
    if (claim) return claim;
    fs.rmSync(path, { force: true });
  }
  return undefined;
}
