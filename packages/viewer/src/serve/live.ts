import { setTimeout as delay } from "node:timers/promises";
import type { App } from "@codealmanac/core";
import { openSite } from "../site/site.js";
import { judge, levelsOf, type Verdict } from "../site/verdicts.js";

const POLL_MS = 500;
/** A large wiki is polled less often, so that polling takes at most a twentieth of a core. */
const REST_PER_WORK = 20;
const VERDICT_WAIT_MS = 150;

export type LiveWiki = Awaited<ReturnType<typeof followWiki>>;

/** Keeps up with a wiki. It polls, since file watchers miss changes in containers and on network drives. */
export async function followWiki(app: App, cwd: string) {
  let latest = Promise.resolve(await openSite(app, cwd));
  let verdicts = new Map<string, Verdict>();
  const listeners = new Set<() => void>();
  function announce() {
    for (const listener of listeners) listener();
  }
  async function reopen() {
    const opened = await openSite(app, cwd);
    announce();
    return opened;
  }
  function site() {
    latest = latest.then((known) => (known.atlas.isCurrent() ? known : reopen()), reopen);
    return latest;
  }

  const stopped = new AbortController();
  async function poll() {
    const started = performance.now();
    // A failure reaches the reader with their next request.
    if (listeners.size > 0) await site().catch(() => {});
    const rest = Math.min(5000, Math.max(POLL_MS, (performance.now() - started) * REST_PER_WORK));
    if (!stopped.signal.aborted) setTimeout(poll, rest).unref();
  }
  void poll();

  let judgingAll: Promise<Map<string, Verdict>> | undefined;
  return {
    site,
    stop: () => stopped.abort(),
    onChange(listener: () => void) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    knownLevels: () => levelsOf(verdicts),
    async allLevels() {
      judgingAll ??= judge(app, cwd).finally(() => {
        judgingAll = undefined;
      });
      verdicts = await judgingAll;
      return levelsOf(verdicts);
    },
    /** A slow verdict holds no page up: the last one stands in, and a new one is announced as a change. */
    async verdict({ id, path }: { id: string; path: string }): Promise<Verdict> {
      const last = verdicts.get(id) ?? {};
      const fresh = judge(app, cwd, [path]).then(
        (found): Verdict => found.get(id) ?? {},
        (error: unknown) => ({ problem: `whether it is stale is unknown: ${String(error)}` }),
      );
      const prompt = await Promise.race([fresh, delay(VERDICT_WAIT_MS, undefined)]);
      void fresh.then((verdict) => {
        verdicts.set(id, verdict);
        if (!prompt && JSON.stringify(verdict) !== JSON.stringify(last)) announce();
      });
      return prompt ?? last;
    },
  };
}
