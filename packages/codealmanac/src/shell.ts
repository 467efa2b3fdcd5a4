import { resolve } from "node:path";
import type { App } from "@codealmanac/core";
import type { Command } from "commander";
import { withWikiFlag } from "./terminal/hints.js";
import type { Sink } from "./terminal/streams.js";
import { type Line, renderJson, renderLines } from "./terminal/text.js";

type Host = Pick<
  NodeJS.Process,
  "stdin" | "stdout" | "stderr" | "env" | "cwd" | "on" | "off" | "exit" | "exitCode"
>;

/** What a command gets: the app, the global options, and the only way to the terminal. */
export interface Shell {
  readonly app: App;
  readonly host: Host;
  readonly cwd: string;
  /** The folder that `--wiki` names, as an absolute path. */
  readonly wiki: string | undefined;
  /** The result, to stdout: `value` with `--json`, otherwise the lines. Control characters are removed. */
  print(value: unknown, lines: () => Line[]): void;
  /** Warnings and remarks, to stderr. */
  tell(lines: Line[]): void;
  /** Advice for a result, whose commands work on the folder that `--wiki` names. `tell` does this by itself. */
  hint(text: string): string;
}

/** Adds one command to the program. */
export type CommandDefinition = (program: Command, shell: Shell) => void;

export function createShell(
  appFor: (wiki?: string) => App,
  host: Host,
  options: () => { json?: boolean; C?: string; wiki?: string },
  stdout: () => Sink,
  commands: () => string[] = () => [],
): Shell {
  const write = (stream: Sink, lines: Line[]) =>
    stream.write(renderLines(lines, stream.isTTY && !host.env.NO_COLOR && host.env.TERM !== "dumb"));
  let app: App | undefined;
  function hint(text: string): string {
    const { wiki } = options();
    return wiki === undefined || !text.includes("codealmanac ") ? text : withWikiFlag(text, wiki, commands());
  }
  const hinted = (line: Line): Line =>
    [line].flat().map((part) => (typeof part === "string" ? hint(part) : { ...part, text: hint(part.text) }));
  return {
    get app() {
      app ??= appFor(this.wiki);
      return app;
    },
    get wiki() {
      const { wiki } = options();
      return wiki === undefined ? undefined : resolve(this.cwd, wiki);
    },
    host,
    get cwd() {
      return resolve(host.cwd(), options().C ?? ".");
    },
    print(value, lines) {
      if (options().json) stdout().write(renderJson(value));
      else write(stdout(), lines());
    },
    tell(lines) {
      if (lines.length > 0) write(host.stderr, lines.map(hinted));
    },
    hint,
  };
}
