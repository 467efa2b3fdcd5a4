import { setImmediate } from "node:timers/promises";

const PAUSE_EVERY_MS = 50;

/** File calls are synchronous, which takes far less CPU. Awaiting this between them lets a cancel through. */
export function createPacer(signal?: AbortSignal): () => Promise<void> | undefined {
  let paused = Date.now();
  return () => {
    if (Date.now() - paused < PAUSE_EVERY_MS) return undefined;
    paused = Date.now();
    return setImmediate().then(() => signal?.throwIfAborted());
  };
}
