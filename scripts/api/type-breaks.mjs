// Finds where today's types would break a program that was written against a release.
//
// One assignment of the whole API would miss too much: the compiler lets an optional field vanish, and lets a
// method narrow its parameter. So the two APIs are walked side by side, and the compiler judges each leaf.
// The walk knows which way a value flows. In `createCore(ports): App`, `App` flows out, so today's must fit the
// released type. `ports` flows in, so a released one must fit today's type. Each parameter turns the flow round.
import ts from "typescript";
import {
  fieldsOf,
  hasFields,
  isForeignReference,
  isOptional,
  parametersOf,
  typeArguments,
} from "./type-parts.mjs";

/** Callers hand these back, as in `serve(app)`, but never build one, so they may gain required members. */
const BUILT_ONLY_BY_US = new Set(["App"]);

const reverse = (flow) => (flow === "out" ? "in" : "out");
const below = (step, breaks) => breaks.map((text) => step + text);
const members = (type) => (type.isUnion() ? type.types : [type]);

/** One sentence for each break. `released` and `current` come from `loadProgram`. */
export function typeBreaks(checker, released, current) {
  const { compare, flowsOf } = createComparer(checker);
  const breaks = [];
  const types = [];
  for (const [specifier, exports] of released) {
    if (!current.has(specifier)) {
      breaks.push(`${specifier}: the entry point is gone`);
      continue;
    }
    for (const [name, old] of exports) {
      const now = current.get(specifier).get(name);
      const label = `${specifier} ${name}`;
      if ((old.value && !now?.value) || (old.type && !now?.type)) {
        breaks.push(`${label}: the export is gone`);
        continue;
      }
      if (old.value) breaks.push(...below(label, compare(old.value, now.value, "out")));
      if (old.type) types.push({ label, old: old.type, now: now.type });
    }
  }
  // An exported type is held to the ways in which the released functions use it, or to both if none does.
  const uses = types.map((type) => ({ ...type, flows: flowsOf(type.old) }));
  for (const { label, old, now, flows } of uses)
    for (const flow of flows) breaks.push(...below(label, compare(old, now, flow)));
  return [...new Set(breaks)];
}

function createComparer(checker) {
  const results = { in: new Map(), out: new Map() };

  function flowsOf(old) {
    const used = ["in", "out"].filter((flow) => results[flow].has(old));
    return used.length > 0 ? used : ["in", "out"];
  }

  function compare(old, now, flow) {
    if (old === now || (flow === "in" && BUILT_ONLY_BY_US.has(old.symbol?.name))) return [];
    if (!results[flow].has(old)) results[flow].set(old, new Map());
    const known = results[flow].get(old);
    if (!known.has(now)) {
      // A type that holds itself meets this empty result, which ends the walk.
      known.set(now, []);
      known.set(now, compareKinds(old, now, flow));
    }
    return known.get(now);
  }

  function compareKinds(old, now, flow) {
    if (old.isTypeParameter() && now.isTypeParameter()) {
      const bound = (type) => type.getConstraint() ?? checker.getUnknownType();
      return compare(bound(old), bound(now), "in");
    }
    if (old.isUnion() || now.isUnion()) return compareUnions(old, now, flow);
    if (isForeignReference(checker, old) || isForeignReference(checker, now))
      return compareForeign(old, now, flow);
    if (hasFields(old) && hasFields(now)) return compareObjects(old, now, flow);
    return compareLeaves(old, now, flow);
  }

  function compareLeaves(old, now, flow) {
    const [given, expected] = flow === "out" ? [now, old] : [old, now];
    const isLost = flow === "out" && now.flags & ts.TypeFlags.Any;
    const isIgnored = expected.flags & ts.TypeFlags.Void;
    return !isLost && (isIgnored || checker.isTypeAssignableTo(given, expected)) ? [] : changed(old, now);
  }

  const changed = (old, now) => [`: was ${checker.typeToString(old)}, is now ${checker.typeToString(now)}`];

  /** Each member that can be given must fit some member that is expected. */
  function compareUnions(old, now, flow) {
    const [given, expected] = flow === "out" ? [now, old] : [old, now];
    return members(given).flatMap((member) => {
      const tries = members(expected).map((other) => ({
        other,
        breaks: flow === "out" ? compare(other, member, flow) : compare(member, other, flow),
      }));
      if (tries.some(({ breaks }) => breaks.length === 0)) return [];
      const objects = tries.filter(({ other }) => hasFields(other) && hasFields(member));
      return objects.length === 1 ? objects[0].breaks : changed(old, now);
    });
  }

  function compareForeign(old, now, flow) {
    const isArray = (type) => checker.isArrayType(type);
    const [given, expected] = flow === "out" ? [now, old] : [old, now];
    const isSame = old.target && old.target === now.target;
    const isArrayAsReadonly = isArray(given) && isArray(expected) && expected.symbol.name === "ReadonlyArray";
    if (!isSame && !isArrayAsReadonly) return compareLeaves(old, now, flow);
    const nowArguments = typeArguments(checker, now);
    return typeArguments(checker, old).flatMap((argument, index) =>
      below(isArray(old) ? "[]" : "", compare(argument, nowArguments[index], flow)),
    );
  }

  function compareObjects(old, now, flow) {
    const indexes = checker.getIndexInfosOfType(old).flatMap(({ keyType, type }) => {
      const index = checker.getIndexInfosOfType(now).find((each) => each.keyType === keyType);
      return below("[key]", index ? compare(type, index.type, flow) : [": is gone"]);
    });
    // One of today's overloads must serve each released one.
    const calls = [ts.SignatureKind.Call, ts.SignatureKind.Construct].flatMap((kind) =>
      checker.getSignaturesOfType(old, kind).flatMap((call) => {
        const tries = checker.getSignaturesOfType(now, kind).map((each) => compareCalls(call, each, flow));
        return tries.sort((a, b) => a.length - b.length)[0] ?? [": can no longer be called"];
      }),
    );
    return [...compareFields(old, now, flow), ...indexes, ...calls];
  }

  function compareFields(old, now, flow) {
    const [oldFields, nowFields] = [fieldsOf(checker, old), fieldsOf(checker, now)];
    const required = [...nowFields]
      .filter(
        ([name, field]) => !isOptional(field) && (!oldFields.has(name) || isOptional(oldFields.get(name))),
      )
      .map(([name]) => `.${name}: is newly required`);
    const kept = [...oldFields].flatMap(([name, field]) => {
      const today = nowFields.get(name);
      if (!today) return [`.${name}: is gone`];
      if (flow === "out" && isOptional(today) && !isOptional(field)) return [`.${name}: may now be missing`];
      return below(`.${name}`, compare(checker.getTypeOfSymbol(field), checker.getTypeOfSymbol(today), flow));
    });
    return flow === "in" ? [...required, ...kept] : kept;
  }

  function compareCalls(old, now, flow) {
    const [oldList, nowList] = [parametersOf(checker, old), parametersOf(checker, now)];
    const required = nowList.flatMap(({ optional }, index) =>
      !optional && (oldList[index]?.optional ?? true) ? [`(argument ${index + 1}): is newly required`] : [],
    );
    const kept = oldList.flatMap(({ type }, index) =>
      below(
        `(argument ${index + 1})`,
        nowList[index] ? compare(type, nowList[index].type, reverse(flow)) : [": is gone"],
      ),
    );
    const result = below("()", compare(old.getReturnType(), now.getReturnType(), flow));
    // A caller's own function may ignore an argument that we newly pass to it.
    return [...(flow === "out" ? required : []), ...kept, ...result];
  }

  return { compare, flowsOf };
}
