import type { SourceContext } from "@codealmanac/core";
import { explainFailure } from "./failures.js";
import { runGh } from "./gh.js";

/** `gh` sends a token to any host that it is given, so it is given only those that the user has chosen. */
export async function isGithubHost(context: SourceContext, host: string): Promise<boolean> {
  if (host === "github.com" || host === process.env.GH_HOST?.toLowerCase()) return true;
  // This reads gh's list of logins, and no network. `gh auth token` would pass any host once GH_ENTERPRISE_TOKEN is set.
  const result = await runGh(context, ["config", "get", "user", `--host=${host}`]);
  if (!result.failed) return result.stdout.trim() !== "";
  if (result.code === "ENOENT" || result.stderr.includes("could not find key")) return false;
  throw explainFailure(`its login to ${host}`, result);
}
