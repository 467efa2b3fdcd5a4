import { AlmanacError } from "../model/errors.js";

/**
 * Makes a workflow's steps in the private copy happen one at a time, and only while the run lasts. A workflow
 * may be anyone's code: it can start two steps at once, forget to await one, or catch a failure and go on.
 */
export function createTurns() {
  let last: Promise<unknown> = Promise.resolve();
  let open = true;

  function requireOpen(): void {
    if (open) return;
    throw new AlmanacError("usage", "the session was used after its run had ended", {
      hint: "Await each call inside `conduct`.",
    });
  }

  return {
    /** Does `step` after the earlier ones. After one that failed, it rejects with that failure. */
    take<T>(step: () => Promise<T>): Promise<T> {
      requireOpen();
      const turn = last.then(step);
      last = turn;
      // `during` reports the failure, whether or not the workflow awaits this turn.
      turn.catch(() => {});
      return turn;
    },
    /** Does `work`, and waits for the steps that it began. Rejects if either it or one of them failed. */
    async during(work: () => Promise<unknown>): Promise<void> {
      const [worked] = await Promise.allSettled([work()]);
      open = false;
      const [stepped] = await Promise.allSettled([last]);
      for (const result of [worked, stepped]) if (result.status === "rejected") throw result.reason;
    },
  };
}
