// Works out which names a change to one file touches, and how much. In this file
//
//     impl Editor {
//         fn save_all(&mut self) {
//     -       flush_now(MAX_WAIT);
//
// it touches `save_all`, whose body changes, and `flush_now` and `MAX_WAIT` by the share of their uses that change.
// It reads indentation and a few keywords, so it needs no parser and works for most languages.

import type { PatchLine } from "../../model/patches.js";
import { type DiffFile, placeableLines } from "./diff.js";

export interface Touch {
  /** From 0 to 1. */
  strength: number;
  /** Whether the change is to the name's own definition. */
  isDefinition: boolean;
  at: PatchLine;
}

const WORD = /[A-Za-z_$][\w$]*/g;
/** A definition starts within so many characters of its line's indentation. */
const HEAD_CHARACTERS = 200;
const DECLARED =
  /^(?:[\w()]+ ){0,4}?(?:fn|def|func(?: \([^)]*\))?|fun|function\*?|class|struct|enum|trait|interface|type|mod|module) ([\w$]+)/;
const ASSIGNED = /^(?:[\w()]+ ){0,4}([\w$]+) ?(?::[^=]*)?=(?!=)/;
const METHOD =
  /^(?!(?:if|for|while|switch|return|else|catch|match|await)\b)(?:[\w<>[\],*&:]+ ){0,5}\*?([\w$]+)\(.*\{$/;
/** A definition of up to this many lines is wholly touched by any change inside it. */
const SHORT_DEFINITION = 40;
/** A new use of a name seldom breaks what is said of it. */
const ADDED_USE = 0.5;

interface CodeDefinition {
  name: string;
  indent: number;
  line: number;
  endLine: number;
  /** Rust keeps tests beside the code, in a module named `tests`. */
  isTest: boolean;
}

/** How far some changed lines touch the definition or file of `length` lines that holds them, from 0 to 1. */
export const reachOf = (changed: number, length: number) =>
  Math.min(1, Math.sqrt((SHORT_DEFINITION * Math.sqrt(changed)) / length));

/** `code` is the file's text as it is now. */
export function touchedNames(file: DiffFile, code: string): Map<string, Touch> {
  const around = definitionsByLine(code);
  const lines = placeableLines(file).filter(({ line }) => !around[line - 1]?.isTest);
  const touches = touchedUses(lines, code);
  const namesakes = new Map<string, number>();
  for (const definition of new Set(around))
    if (definition) namesakes.set(definition.name, (namesakes.get(definition.name) ?? 0) + 1);
  const touch = (name: string, share: number, at: PatchLine) => {
    // A page that names `new` or `default` seldom means this one of the file's many.
    const strength = share / (namesakes.get(name) ?? 1);
    if (strength >= (touches.get(name)?.strength ?? 0))
      touches.set(name, { strength, isDefinition: true, at });
  };
  for (const each of lines) {
    const removed = each.mark === "-" && definedBy(each.text);
    if (removed) touch(removed, 1, each);
  }
  for (const [{ name, line, endLine }, { count, at }] of changesByDefinition(lines, around))
    touch(name, reachOf(count, endLine - line + 1), at);
  return touches;
}

function changesByDefinition(lines: PatchLine[], around: (CodeDefinition | undefined)[]) {
  const changes = new Map<CodeDefinition, { count: number; at: PatchLine }>();
  for (const each of lines) {
    const definition = around[each.line - 1];
    // Removed lines lay above the line whose number they have, so they were no part of a definition that starts there.
    if (!definition || (each.mark === "-" && definition.line === each.line)) continue;
    const { count = 0, at = each } = changes.get(definition) ?? {};
    changes.set(definition, { count: count + 1, at });
  }
  return changes;
}

function touchedUses(lines: PatchLine[], code: string): Map<string, Touch> {
  const uses = new Map<string, { added: number; removed: number; now: number; at: PatchLine }>();
  for (const each of lines) {
    for (const name of each.text.match(WORD) ?? []) {
      const own = uses.get(name) ?? { added: 0, removed: 0, now: 0, at: each };
      if (each.mark === "-" && own.removed === 0) own.at = each;
      own[each.mark === "+" ? "added" : "removed"]++;
      uses.set(name, own);
    }
  }
  for (const name of code.match(WORD) ?? []) {
    const own = uses.get(name);
    if (own) own.now++;
  }
  return new Map(
    [...uses].map(([name, { added, removed, now, at }]) => {
      const share = Math.min(1, (added + removed) / (now + removed));
      return [
        name,
        { strength: Math.sqrt(share) * (removed > 0 ? 0.8 : ADDED_USE), isDefinition: false, at },
      ];
    }),
  );
}

function definedBy(text: string): string | undefined {
  const head = text.trim().slice(0, HEAD_CHARACTERS);
  const assigned = ASSIGNED.exec(head)?.[1];
  // An indented assignment is to a local variable, unless the name is a constant's.
  const isLasting = assigned !== undefined && (/^\S/.test(text) || assigned === assigned.toUpperCase());
  return DECLARED.exec(head)?.[1] ?? (isLasting ? assigned : METHOD.exec(head)?.[1]);
}

/** For each line of the code, the innermost definition that holds it. */
function definitionsByLine(code: string): (CodeDefinition | undefined)[] {
  const open: CodeDefinition[] = [];
  return code.split("\n").map((text, at) => {
    const indent = text.search(/\S/);
    if (indent < 0) return open.at(-1);
    // A bracket at a definition's own depth ends its parameters, opens its body or closes it.
    const depth = ")]{}".includes(text.charAt(indent)) ? indent + 1 : indent;
    while ((open.at(-1)?.indent ?? -1) >= depth) open.pop();
    const name = definedBy(text);
    const isTest = name === "tests" || open.at(-1)?.isTest === true;
    if (name) open.push({ name, indent, line: at + 1, endLine: at + 1, isTest });
    for (const definition of open) definition.endLine = at + 1;
    return open.at(-1);
  });
}
