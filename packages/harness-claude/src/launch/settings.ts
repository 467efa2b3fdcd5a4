import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import * as z from "zod";
import { parseJson } from "../output/json.js";

/** What a login or a choice of model needs. Parsing drops the rest: hooks, permissions, plugins. */
const Settings = z
  .object({
    apiKeyHelper: z.string(),
    awsAuthRefresh: z.string(),
    awsCredentialExport: z.string(),
    gcpAuthRefresh: z.string(),
    env: z.record(z.string(), z.coerce.string()),
    model: z.string().nullable(),
    modelOverrides: z.record(z.string(), z.string()),
  })
  .partial();

/** A file that cannot be read is an error: to go on without it could bill another account. */
export async function readUserSettings(env: NodeJS.ProcessEnv): Promise<z.infer<typeof Settings>> {
  const path = join(env.CLAUDE_CONFIG_DIR || join(env.HOME || homedir(), ".claude"), "settings.json");
  const unusable = (why: string) =>
    new AlmanacError("harness-not-ready", `Claude Code's settings in ${path} ${why}`, {
      hint: "Repair or remove that file. It may hold the login that a run should use.",
    });

  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return "";
    throw unusable(`cannot be read (${error.code})`);
  });
  const parsed = Settings.safeParse(parseJson(text.trim() || "{}"));
  if (parsed.success) return parsed.data;
  // Only the key is named: the file's text may hold a secret.
  const key = parsed.error.issues[0]?.path.join(".");
  throw unusable(key ? `have an invalid \`${key}\`` : "are not a valid JSON object");
}
