import { createHash } from "node:crypto";
import { mergeMatches, overlapping } from "./match.js";
import { findSightings, type SecretSighting } from "./sightings.js";

/** Where a secret is, without its text. `line` counts from 1; `end` is exclusive. */
export interface Secret {
  kind: string;
  line: number;
  start: number;
  end: number;
  fingerprint: string;
}

export interface SecretGuard {
  /** The secrets in order of position, none overlapping another. */
  find(text: string): Promise<Secret[]>;
  redact(text: string): Promise<string>;
}

/** `allowed` holds the fingerprints of false alarms. */
export function createSecretGuard(allowed: string[]): SecretGuard {
  const harmless = new Set(allowed);
  async function find(text: string): Promise<Secret[]> {
    // Configs also hold fingerprints of secrets as they are written, escapes and indentation included.
    const isAllowed = ({ value, start, end }: SecretSighting) =>
      harmless.size > 0 && [value, text.slice(start, end)].some((each) => harmless.has(fingerprintOf(each)));
    const sightings = await findSightings(text);
    const excused = new Set(overlapping(sightings).flatMap((group) => excusedIn(group, isAllowed)));
    return identify(text, overlapping(sightings.filter((each) => !excused.has(each))));
  }
  return { find, redact: async (text) => redactSecrets(text, await find(text)) };
}

/** Replaces just these secrets, which `find` gave for this text. Every line keeps its number. */
export function redactSecrets(text: string, secrets: Secret[]): string {
  let result = "";
  let done = 0;
  for (const { kind, start, end } of mergeMatches(secrets)) {
    // Indentation stays, so that a YAML block or a quotation goes on past the secret.
    const breaks = text.slice(start, end).match(/\r?\n[ \t>]*/g) ?? [];
    // Every ASCII bracket means something to Markdown or YAML, and a space would end a URL.
    result += `${text.slice(done, start)}‹redacted-${kind}›${breaks.join("")}`;
    done = end;
  }
  return result + text.slice(done);
}

const fingerprintOf = (secret: string) => createHash("sha256").update(secret).digest("hex").slice(0, 12);

/** The allowed sightings of a group, and those that are only another reading of one. */
function excusedIn(
  group: SecretSighting[],
  isAllowed: (sighting: SecretSighting) => boolean,
): SecretSighting[] {
  const allowed = mergeMatches(group.filter(isAllowed));
  let next = 0;
  return group
    .toSorted((a, b) => a.start - b.start)
    .filter(({ kind, start, end }) => {
      while ((allowed[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
      const near = allowed[next];
      if (!near || end <= near.start) return false;
      return kind === near.kind || (near.start <= start && end <= near.end);
    });
}

/** Makes one secret of each group. It covers all the sightings, and is named after the widest. */
function identify(text: string, groups: SecretSighting[][]): Secret[] {
  let line = 1;
  let lineEnd = text.indexOf("\n");
  return groups.map((group) => {
    const start = group.reduce((least, each) => Math.min(least, each.start), text.length);
    const end = group.reduce((most, each) => Math.max(most, each.end), 0);
    const { kind, value } = group.reduce((best, each) =>
      each.end - each.start > best.end - best.start ? each : best,
    );
    while (lineEnd !== -1 && lineEnd < start) {
      line += 1;
      lineEnd = text.indexOf("\n", lineEnd + 1);
    }
    return { kind, line, start, end, fingerprint: fingerprintOf(value) };
  });
}
