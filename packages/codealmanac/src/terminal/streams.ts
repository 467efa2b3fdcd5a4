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
  const failed = failureReporter(host);
  for (const name of ["stdout", "stderr"] as const) {
    const make = Object.getOwnPropertyDescriptor(host, name)?.get;
    const get = () => {
      const stream: NodeJS.WriteStream = make?.call(host);
      if (made.has(name)) return stream;
      made.add(name);
      // A warning that cannot be written is no reason to stop, and there is nowhere left to say so.
      return stream.on("error", name === "stdout" ? failed : () => {});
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
      else failed(error);
    }
  }
  return () =>
    made.has("stdout") || fstatSync(STDOUT).isCharacterDevice() ? host.stdout : { isTTY: false, write };
}

/** Says once that the result was not written, and makes the command fail. What the command did stays done. */
function failureReporter(host: NodeJS.Process): (error: unknown) => void {
  let reported = false;
  return (error) => {
    if (reported || readerLeft(error)) return;
    reported = true;
    const reason = error instanceof Error ? error.message : String(error);
    host.stderr.write(
      `error: the command's output could not be written: ${reason}\nFree some space, or send it elsewhere.\n`,
    );
    host.on("exit", () => {
      host.exitCode ||= 1;
    });
  };
}
