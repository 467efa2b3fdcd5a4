import type { HarnessRequest } from "@codealmanac/core";
import { Envelope } from "./envelope.js";
import { parseJson } from "./json.js";
import { progressOf } from "./progress.js";

const MAX_STRAY_LENGTH = 2 ** 20;

export interface Printed {
  envelope?: Envelope;
  /** The lines that were not JSON. */
  stray: string;
}

/** Reads all three forms of output: one envelope, an array of events (a verbose setting), or an event a line. */
export function createEventReader({ cwd, onProgress }: HarnessRequest) {
  const printed: Printed = { stray: "" };
  const take = (value: unknown) => {
    for (const event of [value].flat()) {
      printed.envelope = Envelope.safeParse(event).data ?? printed.envelope;
      if (onProgress) for (const message of progressOf(event, cwd)) onProgress(message);
    }
  };
  return {
    read(line: string, finish: () => void): void {
      const value = /^[[{]/.test(line) ? parseJson(line) : undefined;
      if (value !== undefined) take(value);
      else if (printed.stray.length < MAX_STRAY_LENGTH) printed.stray += `${line}\n`;
      if (printed.envelope) finish();
    },
    end(): Printed {
      // A wrapper script may have spread the JSON over several lines.
      if (!printed.envelope) take(parseJson(printed.stray));
      return printed;
    },
  };
}
