import type { Action } from "./passages.js";

/** More calls than an agent makes at once. */
const MOST_CALLS = 256;

export interface Call extends Action {
  plan?: string;
  questions?: unknown[];
}

export type Calls = ReturnType<typeof createCalls>;

/** The latest tool calls by their ids, since a result does not say what it is the result of. */
export function createCalls() {
  const calls = new Map<string | undefined, Call>();
  return {
    get: (id: string | undefined) => calls.get(id),
    add(id: string | undefined, call: Call): void {
      calls.set(id, call);
      if (calls.size > MOST_CALLS) calls.delete(calls.keys().next().value);
    },
  };
}
