import type { Checkout, FileChange, Memory, TreeEntry } from "../checkout.js";
import { MOST_FILE_BYTES } from "../code/disk.js";
import { createFileReader, type Inquiry, type Reading } from "../code/reading.js";
import { fingerprint, groupBy, once, remembered } from "../memo.js";
import { isProse } from "../names/file-kinds.js";
import { createTimeline } from "./timeline.js";

/** A long history is gone through in steps of this many commits, each of which is remembered. */
const COMMITS_AT_ONCE = 2000;

/** A question about one blob. `path` tells its language. */
export interface BlobInquiry {
  blob: string;
  path: string;
  inquiry: Inquiry;
}

/** The values of a reading, other than numbers and truth values, each beside its key. */
const quotedValues = ({ bindings = [] }: Reading) =>
  bindings
    .flatMap(({ key, value }) => (/^(?:[\d_.]+|true|false)$/.test(value) ? [] : `${key} = ${value}`))
    .join("\n");

export type Past = ReturnType<typeof openPast>;

/** The checkout's history, with every answer remembered. Nothing is asked of Git before it is needed. `docs` are folders of docs. */
export function openPast(
  checkout: Checkout,
  memory: Memory,
  head: string,
  dirty: Set<string>,
  docs?: string[],
) {
  const timeline = once(async () => createTimeline(await checkout.commits()));

  /** What happened at or below `paths` in these commits, newest first. With `prose`, to nothing else. */
  async function changes(
    commits: string[],
    options: { paths?: string[]; renames?: boolean; prose?: boolean },
  ): Promise<FileChange[]> {
    if (options.paths?.length === 0) return [];
    // The steps are counted from the oldest commit, so that a new commit changes only the newest step.
    const steps: string[][] = [];
    for (let end = commits.length; end > 0; end -= COMMITS_AT_ONCE)
      steps.unshift(commits.slice(Math.max(0, end - COMMITS_AT_ONCE), end));
    const found = await remembered<string[], FileChange[]>(
      memory,
      steps,
      (step) => fingerprint("changes", step, options),
      async (missing, keep) => {
        for (const step of missing) {
          const all = await checkout.changes(step, options);
          keep(step, options.prose ? all.filter(({ path }) => isProse(path)) : all);
        }
      },
    );
    return steps.flatMap((step) => found.get(step) ?? []);
  }

  /**
   * The differences between each of these commits and the next, up to the one that is checked out. They hold every
   * version of a file that one of the commits has and the last has not, and none that came and went in between.
   */
  async function differencesSince(commits: string[]): Promise<FileChange[]> {
    const { numberOf } = await timeline();
    const chain = commits.toSorted((a, b) => numberOf(a) - numberOf(b));
    return checkout.differences(chain.map((from, at) => ({ from, to: chain[at + 1] ?? head })));
  }

  /** What stands at each `commit:path`. One commit's paths are remembered together, as they are asked for together. */
  async function lookup(groups: string[][]): Promise<Map<string, TreeEntry>> {
    const found = await remembered<string[], [string, TreeEntry][]>(
      memory,
      groups,
      (names) => fingerprint("lookup", names),
      async (missing, keep) => {
        const entries = await checkout.lookup([...new Set(missing.flat())]);
        const pairOf = (name: string): [string, TreeEntry][] => {
          const entry = entries.get(name);
          return entry ? [[name, entry]] : [];
        };
        for (const names of missing) keep(names, names.flatMap(pairOf));
      },
    );
    return new Map([...found.values()].flat());
  }

  const inquiryKeys = new WeakMap<Inquiry, string>();
  function keyOf({ blob, path, inquiry }: BlobInquiry): string {
    const key = inquiryKeys.get(inquiry) ?? fingerprint(inquiry);
    inquiryKeys.set(inquiry, key);
    return `${blob} ${key} ${path.slice(path.lastIndexOf("/") + 1)}`;
  }

  /** Answers questions about blobs, reading each blob at most once. One that is over the limit holds nothing. */
  async function read<Asked extends BlobInquiry>(asked: Asked[]): Promise<Map<Asked, Reading>> {
    const alike = [...groupBy(asked, keyOf).values()];
    const readings = await readEach(alike.map(([first]) => first));
    return new Map(alike.flatMap((own) => own.map((each) => [each, readings.get(own[0]) ?? { counts: {} }])));
  }

  function readEach(asked: BlobInquiry[]): Promise<Map<BlobInquiry, Reading>> {
    return remembered<BlobInquiry, Reading>(
      memory,
      asked,
      keyOf,
      async (missing, keep) => {
        const byBlob = groupBy([...groupBy(missing, ({ path }) => path).values()].flat(), ({ blob }) => blob);
        const readFile = createFileReader(missing.map(({ inquiry }) => inquiry));
        await checkout.read([...byBlob.keys()], MOST_FILE_BYTES, (blob, bytes) => {
          for (const [path, own] of groupBy(byBlob.get(blob) ?? [], ({ path }) => path)) {
            const { answer } = readFile(path, bytes);
            for (const each of own) keep(each, answer(each.inquiry));
          }
          byBlob.delete(blob);
        });
        for (const each of [...byBlob.values()].flat()) keep(each, { counts: {} });
      },
      quotedValues,
    );
  }

  return { checkout, memory, head, dirty, docs, timeline, changes, differencesSince, lookup, read };
}
