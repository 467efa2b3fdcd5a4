// A secret is often not written as it is read. Each of these shows a reader the same token:
//
//   ghp\_abc…    _ghp_abc…_    ghp&#95;abc…    ghp%5Fabc…    ghp_<wbr>abc…    ghp_**abc**…
//
// Nothing says which language a text is in, and a sign that is markup in one place is part of a secret in another.
// So the rules search several readings of the text, and whatever any of them holds is traced back to the raw text.
import { unescaped } from "./escapes.js";
import {
  withoutInnerUnderscores,
  withoutMarks,
  withoutNoteMarks,
  withoutOuterUnderscores,
} from "./markup.js";
import { type Match, mergeMatches, overlapping } from "./match.js";
import { findPrivateKeys, plainKey } from "./private-keys.js";
import { type RewrittenText, rawReading } from "./rewrite.js";
import { findTokens, isBearerName } from "./tokens.js";
import { findUrlPasswords } from "./url-passwords.js";
import { withoutWraps } from "./wrapped-tokens.js";

/** A secret as one reading has it. The offsets are those of the raw text. */
export interface SecretSighting extends Match {
  /** The secret itself, which is the same however it was spelled. */
  value: string;
}

/** Sightings of different readings may overlap. Those of the reading that best tells a secret's value come first. */
export async function findSightings(text: string): Promise<SecretSighting[]> {
  const raw = rawReading(text);
  const decoded = unescaped(raw);
  const plain = withoutMarks(decoded);
  const readings = new Set([plain, decoded, raw, withoutOuterUnderscores(plain)]);
  const upright = withoutInnerUnderscores(raw);
  if (upright !== raw) readings.add(withoutMarks(unescaped(upright)));

  const sightings: SecretSighting[][] = [];
  let wrapped: SecretSighting[] = [];
  for (const reading of readings) {
    const hasMarks = reading === raw || reading === decoded;
    const found = (await sightingsIn(reading)).filter(
      ({ kind, value }) => hasMarks || !isBearerName(kind, value),
    );
    sightings.push(reading.toRaw(found));
    if (reading === plain) wrapped = await wrappedSightingsIn(plain, found);
  }
  const bare = withoutNoteMarks(plain);
  const noted = bare === plain ? [] : await tokensIn(bare);
  // The other readings see only a part of a token that has such a mark inside it.
  const isSplit = ({ start, end }: Match) => /==[^=]|[[\]]|<!--/.test(text.slice(start, end));
  return [...noted.filter(isSplit), ...sightings.flat(), ...wrapped, ...noted.filter((one) => !isSplit(one))];
}

async function wrappedSightingsIn(reading: RewrittenText, found: Match[]): Promise<SecretSighting[]> {
  const cautious = withoutWraps(reading, found, false);
  const sure = cautious === reading ? [] : await tokensIn(cautious);
  const eager = withoutWraps(reading, found, true);
  if (eager.text === cautious.text) return sure;
  // A word is taken for the end of a token only if there is no token without it.
  const isSure = new Set(sure);
  return overlapping([...sure, ...(await tokensIn(eager))]).flatMap((group) =>
    group.some((one) => isSure.has(one)) ? group.filter((one) => isSure.has(one)) : group,
  );
}

async function tokensIn(reading: RewrittenText): Promise<SecretSighting[]> {
  const tokens = mergeMatches(await findTokens(reading.text))
    .map((match) => ({ ...match, value: reading.text.slice(match.start, match.end) }))
    .filter(({ kind, value }) => !isBearerName(kind, value));
  return reading.toRaw(tokens);
}

async function sightingsIn({ text }: RewrittenText): Promise<SecretSighting[]> {
  const matches = [...findPrivateKeys(text), ...(await findTokens(text)), ...findUrlPasswords(text)];
  return mergeMatches(matches).map((match) => {
    if (match.kind === "private-key") return { ...match, value: plainKey(text, match.start) };
    // These signs are letters of some tokens, but at either end they are more likely marks.
    return { ...match, value: text.slice(match.start, match.end).replace(/^[_~]+|(?<![_~])[_~]+$/g, "") };
  });
}
