import { MOST_FILE_BYTES, readFromDisk } from "../code/disk.js";
import { groupBy } from "../memo.js";
import type { Past } from "../past/past.js";
import type { Claim } from "./evidence.js";
import type { Suspicion } from "./suspicion.js";

const linesOf = (bytes: Buffer) =>
  bytes
    .toString("latin1")
    .split("\n")
    .map((line) => line.trim());

/** The passages that cite some lines, as in `src/a.ts:10-20`, of which one is no longer in the file. */
export async function changedLines({ checkout }: Past, claims: Claim[]): Promise<Suspicion[]> {
  const ranged = claims.flatMap((claim) =>
    claim.files.flatMap((file) =>
      file.range && !claim.borrowed && file.oldBlobs[0]
        ? { claim, file, range: file.range, blob: file.oldBlobs[0] }
        : [],
    ),
  );
  const byBlob = groupBy(ranged, ({ blob }) => blob);
  const suspicions: Suspicion[] = [];
  await checkout.read([...byBlob.keys()], MOST_FILE_BYTES, (blob, bytes) => {
    const old = linesOf(bytes);
    for (const [path, own] of groupBy(byBlob.get(blob) ?? [], ({ file }) => file.paths[0] ?? "")) {
      const current = readFromDisk(checkout.top, path);
      const now = new Set(typeof current === "string" ? old : linesOf(current));
      for (const { claim, file, range } of own) {
        const line = old
          .slice(range[0] - 1, range[1])
          .find((each) => /\w/.test(each) && each.length < 500 && !now.has(each));
        if (line === undefined) continue;
        const loss = {
          baseline: claim.baseline,
          paths: file.paths,
          inquiry: { terms: [], line },
          identity: "",
          holds: ({ hasLine = false }) => hasLine,
        };
        suspicions.push({
          claim,
          level: "lead",
          signal: "lines-changed",
          what: file.path,
          was: Buffer.from(line, "latin1").toString(),
          losses: [loss],
        });
      }
    }
  });
  return suspicions;
}
