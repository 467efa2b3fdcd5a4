import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { writeAtomically } from "../files/disk.js";
import { readIfPresent } from "../files/if-present.js";
import { damaged } from "./damage.js";

const versioned = z.object({ version: z.number() });

/** A JSON file of ours with a format version. A change that old files would not fit needs a migration here. */
export function storedFile<Schema extends z.ZodType<object>>(version: number, schema: Schema) {
  const textOf = (value: z.output<Schema>) => `${JSON.stringify({ version, ...value }, null, 2)}\n`;
  /** `path` names the file in an error, and `wayOut` is the hint if it is damaged. */
  function parse(text: string, path: string, wayOut: string): z.output<Schema> {
    try {
      const data: unknown = JSON.parse(text);
      if (versioned.parse(data).version <= version) return schema.parse(data);
    } catch (cause) {
      throw damaged(`${path} is damaged`, wayOut, cause);
    }
    throw new AlmanacError("state-too-new", `${path} was written by a newer codealmanac`, {
      hint: "Upgrade codealmanac.",
    });
  }
  return {
    textOf,
    parse,
    read(
      path: string,
      wayOut = "Restore it, or move it away to go on without it.",
    ): z.output<Schema> | undefined {
      const text = readIfPresent(path)?.toString();
      return text === undefined ? undefined : parse(text, path, wayOut);
    },
    write(path: string, value: z.output<Schema>): void {
      writeAtomically(path, textOf(value));
    },
  };
}
