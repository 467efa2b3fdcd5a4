import type { Binding } from "../code/bindings.js";
import type { Reading } from "../code/reading.js";
import { wordsOf } from "../code/terms.js";
import type { Claim } from "./evidence.js";
import type { Comparison } from "./readings.js";
import type { Suspicion } from "./suspicion.js";

/** Parts of a key that say what kind of value it is, and not what it is about. */
const GENERIC = new Set(
  wordsOf("max min default num count limit size len ms secs seconds millis bytes value per of is"),
);

const valuesOf = ({ bindings = [] }: Reading, key: string) => bindings.filter((each) => each.key === key);
const isBound = (reading: Reading, key: string, literal: string) =>
  valuesOf(reading, key).some(({ literals }) => literals.includes(literal));

/** The values that a passage states, and that their keys no longer have. */
export function changedValues(claim: Claim, comparisons: Comparison[]): Suspicion[] {
  return comparisons.flatMap(({ file, old, now, unbound }) =>
    unbound.flatMap((binding): Suspicion[] => {
      const { key } = binding;
      const current = now ? valuesOf(now, key) : [];
      const literal = binding.literals.find(
        (each) => claim.statements.literals().includes(each) && !(now && isBound(now, key, each)),
      );
      if (literal === undefined || current.length === 0 || !isAbout(claim, binding, literal)) return [];
      if (isAmbiguous(claim, key, old)) return [];
      const replacement = current.find(
        ({ value }) => !old.some((each) => valuesOf(each, key).some((was) => was.value === value)),
      );
      if (!replacement) return [];
      const loss = {
        baseline: claim.baseline,
        paths: file.paths,
        inquiry: { terms: [], keys: [key] },
        identity: literal,
        holds: (reading: Reading) => isBound(reading, key, literal),
      };
      return [
        {
          claim,
          level: "suspect",
          signal: "value-changed",
          what: key,
          was: binding.value,
          now: replacement.value,
          losses: [loss],
        },
      ];
    }),
  );
}

const lastPartOf = (key: string) => key.slice(key.lastIndexOf(".") + 1);

/** Whether another table had a like key, and the passage does not name this one's. */
function isAmbiguous({ passage }: Claim, key: string, old: Reading[]): boolean {
  const table = key.split(".").at(-2);
  const isAlike = (other: Binding) => other.key !== key && lastPartOf(other.key) === lastPartOf(key);
  return (
    table !== undefined &&
    !passage.text.includes(table) &&
    old.some(({ bindings }) => bindings?.some(isAlike))
  );
}

/** Whether the passage gives the literal as this key's value, and not by chance. */
function isAbout(
  { statements, passage, borrowed }: Claim,
  { key, literals, isInline }: Binding,
  literal: string,
): boolean {
  const names = [...statements.identifiers, ...statements.tokens, ...statements.plainNames];
  const paired = statements.pairs().filter(([name]) => name === lastPartOf(key));
  if (paired.some(([, value]) => value === literal)) return true;
  if (paired.length === 0 && (names.includes(key) || names.includes(lastPartOf(key)))) return true;
  if (isInline) return false;
  // A list is known by its members.
  if (literals.filter((each) => /[a-z]/i.test(each) && passage.spans.includes(each)).length > 1) return true;
  // Without the key's name, only a telling value will do: 0, 1, true and false stand everywhere.
  if (/^(?:[01]|true|false)$/.test(literal) || (borrowed && /^\d$/.test(literal))) return false;
  if (!/^\d/.test(literal) && !passage.spans.some((span) => span.includes(literal))) return false;
  const topic = wordsOf(lastPartOf(key)).filter((word) => !GENERIC.has(word));
  const shared = topic.filter((word) => statements.words().includes(word));
  return shared.length > 0 && shared.length >= topic.length / 2;
}
