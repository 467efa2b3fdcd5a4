import type { App } from "@codealmanac/core";
import { openSite } from "../site/site.js";
import { judge, judgeAll, levelsOf, notJudged, type PageJudgement } from "../site/verdicts.js";

const POLL_MS = 500;
/** A large wiki is polled less often, so that polling takes at most a twentieth of a core. */
const REST_PER_WORK = 20;
/** Judging holds the thread, so it starts once the page has been sent. */
const JUDGE_AFTER_MS = 50;
/** Judging more at once would keep readers waiting, so a larger wiki is judged as it is read. */
const MAX_JUDGED_AT_ONCE = 1000;

export type LiveWiki = Awaited<ReturnType<typeof followWiki>>;

/** Keeps up with a wiki. It polls, since file watchers miss changes in containers and on network drives. */
export async function followWiki(app: App, cwd: string) {
  let latest = Promise.resolve(await openSite(app, cwd));
  let verdicts = new Map<string, PageJudgement>();
  const listeners = new Set<() => void>();
  let unheard = false;
  function announce() {
    unheard = listeners.size === 0;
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

  async function rejudge(id: string, path: string, shown: PageJudgement) {
    if (stopped.signal.aborted) return;
    const verdict = await judge(app, cwd, [path]).then(
      (found): PageJudgement => found.get(id) ?? {},
      notJudged,
    );
    verdicts.set(id, verdict);
    if (JSON.stringify(verdict) !== JSON.stringify(shown)) announce();
  }

  let judgingAll: Promise<Map<string, PageJudgement>> | undefined;
  return {
    site,
    stop: () => stopped.abort(),
    onChange(listener: () => void) {
      listeners.add(listener);
      // A verdict can come between a reader's first page and their first listening.
      if (unheard) announce();
      return () => listeners.delete(listener);
    },
    knownLevels: () => levelsOf(verdicts),
    async allLevels() {
      const { pages } = (await site()).atlas;
      if (pages.length > MAX_JUDGED_AT_ONCE) return levelsOf(verdicts);
      judgingAll ??= judgeAll(app, cwd, pages).finally(() => {
        judgingAll = undefined;
      });
      verdicts = await judgingAll;
      return levelsOf(verdicts);
    },
    /** No page waits for its verdict: the last one stands in, and a new one is announced as a change. */
    verdict({ id, path }: { id: string; path: string }): PageJudgement {
      const last = verdicts.get(id) ?? {};
      setTimeout(rejudge, JUDGE_AFTER_MS, id, path, last).unref();
      return last;
    },
  };
}
