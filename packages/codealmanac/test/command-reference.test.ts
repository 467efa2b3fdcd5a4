import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { commandReference } from "../../../scripts/command-reference.mjs";

test("docs/commands.md matches the CLI (`npm run docs` rewrites it)", async () => {
  // The CLI parses its arguments as it loads. Stopping it there gives its program without starting a process.
  const parse = vi.spyOn(Command.prototype, "parseAsync").mockResolvedValue(undefined);
  await import("../src/cli.js");
  const [program] = parse.mock.contexts;
  await expect(commandReference(program)).toMatchFileSnapshot("../../../docs/commands.md");
});
