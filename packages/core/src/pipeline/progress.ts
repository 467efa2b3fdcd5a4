import type { SecretGuard } from "@codealmanac/secrets";

const MOST_WAITING = 1000;
const MOST_CHARACTERS = 20_000;

/** Passes messages on in order, each redacted first, which takes a moment. A flood is thinned. */
export function createProgressQueue(guard: SecretGuard) {
  let queue = Promise.resolve();
  let waiting = 0;
  return (message: string, deliver: (redacted: string) => void): Promise<void> => {
    if (waiting >= MOST_WAITING) return queue;
    waiting++;
    queue = queue
      .then(async () => deliver((await guard.redact(message)).slice(0, MOST_CHARACTERS)))
      // Neither a caller's broken progress callback nor one lost line is a reason to stop paid work.
      .catch(() => {})
      .then(() => void waiting--);
    return queue;
  };
}
