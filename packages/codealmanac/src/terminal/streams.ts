import { fstatSync, writeSync } from "node:fs";

export interface Sink {
  isTTY: boolean;
  write(text: string): unknown;
}

const STDOUT = 1;
const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? error.code : undefined);
// A reader that has seen enough, such as `head`, is no failure, and must not cut a run short.
const readerLeft = (error: unknown) => codeOf(error) === "EPIPE" || codeOf(error) === "EIO";

/**
 * Returns the way to stdout. Node makes its streams on first use, at a tenth of the cost of a search,
 * so a pipe or a file is written directly until something asks for the stream.
 */
export function guardStreams(host: NodeJS.Process): () => Sink {
  const made = new Set<string>();
  for (const name of ["stdout", "stderr"] as const) {
    const make = Object.getOwnPropertyDescriptor(host, name)?.get;
    const get = () => {
      const stream: NodeJS.WriteStream = make?.call(host);
      if (made.has(name)) return stream;
      made.add(name);
      return stream.on("error", (error) => {
        if (!readerLeft(error)) throw error;
      });
    };
    if (make) Object.defineProperty(host, name, { get });
    else made.add(name);
  }

  function write(text: string): void {
    let rest = Buffer.from(text);
    try {
      while (rest.length > 0) rest = rest.subarray(writeSync(STDOUT, rest));
    } catch (error) {
      // The stream can wait for a full pipe that does not block.
      if (codeOf(error) === "EAGAIN") host.stdout.write(rest);
      else if (!readerLeft(error)) throw error;
    }
  }
  return () =>
    made.has("stdout") || fstatSync(STDOUT).isCharacterDevice() ? host.stdout : { isTTY: false, write };
}
