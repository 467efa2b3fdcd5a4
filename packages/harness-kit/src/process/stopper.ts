import type { ProcessOutcome } from "./contract.js";

type StopCause = ProcessOutcome["status"];

/** Holds the decision that a program's run is over. Only the first cause counts. */
export interface Stopper {
  firstCause: Promise<StopCause>;
  stop(cause: StopCause): void;
  /** Stops after a delay, unless another cause comes first. A second call changes nothing. */
  stopAfter(delayMs: number, cause: StopCause): void;
  /** Stops for an error of the caller's own, from `onLine` or `input`, and keeps it for `throwIfFailed`. */
  fail(error: unknown): void;
  throwIfFailed(): void;
}

export function createStopper(signal: AbortSignal | undefined): Stopper {
  const errors: unknown[] = [];
  let timer: NodeJS.Timeout | undefined;
  let resolveCause: (cause: StopCause) => void;
  const firstCause = new Promise<StopCause>((resolve) => {
    resolveCause = resolve;
  });
  const abort = () => stop("aborted");
  function stop(cause: StopCause) {
    signal?.removeEventListener("abort", abort);
    clearTimeout(timer);
    resolveCause(cause);
  }
  signal?.addEventListener("abort", abort);
  return {
    firstCause,
    stop,
    stopAfter(delayMs, cause) {
      timer ??= setTimeout(() => stop(cause), delayMs).unref();
    },
    fail(error) {
      errors.push(error);
      abort();
    },
    throwIfFailed() {
      if (errors.length > 0) throw errors[0];
    },
  };
}
