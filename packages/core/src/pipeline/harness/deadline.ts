interface Deadline {
  signal?: AbortSignal;
  /** How long to go on waiting once `signal` has fired. */
  graceMs?: number;
  /** How long to wait at most. */
  afterMs?: number;
}

/** Waits for a harness, but never for ever. Undefined means that it was given up on. */
export async function abandonOn<T>(
  { signal, graceMs = 0, afterMs }: Deadline,
  work: () => Promise<T>,
): Promise<{ value: T } | undefined> {
  const timers: NodeJS.Timeout[] = [];
  let onAbort = () => {};
  const givenUp = new Promise<undefined>((resolve) => {
    const giveUpIn = (ms: number) => timers.push(setTimeout(() => resolve(undefined), ms));
    if (afterMs !== undefined) giveUpIn(afterMs);
    onAbort = () => giveUpIn(graceMs);
  });
  if (signal?.aborted) onAbort();
  signal?.addEventListener("abort", onAbort);
  try {
    return await Promise.race([work().then((value) => ({ value })), givenUp]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    for (const timer of timers) clearTimeout(timer);
  }
}
