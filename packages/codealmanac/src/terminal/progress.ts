import { oneLine, printable } from "./text.js";

export interface ProgressDisplay {
  update(message: string): void;
  stop(): void;
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m ${seconds % 60}s`;
}

export function clearProgress(stream: NodeJS.WriteStream): void {
  if (stream.isTTY) stream.write("\r\x1b[K");
}

/** A terminal gets one line that keeps its clock running; a pipe gets a line for each message. */
export function startProgress(stream: NodeJS.WriteStream): ProgressDisplay {
  const started = Date.now();
  let latest = "Starting";
  const text = () => `[${duration(Date.now() - started)}] ${printable(oneLine(latest))}`;
  // Wrapping is off while the line is written, so a long one cannot spill into a second row.
  const draw = () => stream.write(stream.isTTY ? `\r\x1b[K\x1b[?7l${text()}\x1b[?7h` : `${text()}\n`);
  const clock = stream.isTTY ? setInterval(draw, 1000).unref() : undefined;
  return {
    update(message) {
      latest = message;
      draw();
    },
    stop() {
      clearInterval(clock);
      clearProgress(stream);
    },
  };
}
