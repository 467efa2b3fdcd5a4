import { chmodSync } from "node:fs";
import { expect, test } from "vitest";
import { bin } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createClaudeProject, write } from "../support/claude.js";

test("after setup, Claude reads the block, searches over MCP and receives the hook's context", async () => {
  const { sandbox, repo, cli, asked } = await createClaudeProject(
    [
      { tool: "mcp__codealmanac__search", input: { query: "invoices" } },
      { tool: "Read", input: { file_path: "{{cwd}}/src/retry.ts" } },
      write("src/retry.ts", "export const attempts = 2;\n"),
    ],
    {
      files: {
        ".almanac/pages/billing.md": "# Billing\n\nInvoices are rounded in Zanzibar.\n",
        ".almanac/pages/retries.md":
          "---\ntitle: Retries\nfiles: [src/retry.ts]\n---\n\nQuito bans a fourth.\n",
      },
    },
  );
  expect((await cli("setup", "--yes", "--context-hook")).code).toBe(0);
  const installed = createFolder({ codealmanac: `#!/bin/sh\nexec node "${bin}" "$@"\n` });
  chmodSync(installed.path("codealmanac"), 0o755);

  const script = `PATH="${installed.dir}:$PATH" exec claude -p --allowedTools mcp__codealmanac__search,Write`;
  const run = await sandbox.start("sh", ["-c", script], { cwd: repo.dir, input: "Lower the attempts." }).done;
  expect(run).toMatchObject({ code: 0 });
  const [first, searched, read, edited] = asked().map(({ body }) => JSON.stringify(body));
  expect(first).toContain("This project has a wiki");
  expect(first).not.toContain("Zanzibar");
  expect(searched).toContain("Zanzibar");
  expect(read).not.toContain("Quito");
  expect(edited).toContain("Quito bans a fourth");
  expect(repo.read("src/retry.ts")).toContain("2");
});
