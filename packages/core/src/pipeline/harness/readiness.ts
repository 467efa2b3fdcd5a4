import { AlmanacError, messageOf } from "../../model/errors.js";
import type { HarnessAdapter, HarnessReadiness } from "../../ports/harness.js";
import type { Ports } from "../../ports/ports.js";
import { locateProject } from "../../project/project.js";
import { loadSettings } from "../../project/settings/settings.js";
import { chooseHarness, harnessNames } from "./choose.js";
import { describeIssues, readinessSchema } from "./contract.js";
import { abandonOn } from "./deadline.js";

export interface HarnessStatus extends HarnessReadiness {
  name: string;
}

const CHECK_SECONDS = 60;

export async function checkHarness(harness: HarnessAdapter, signal?: AbortSignal): Promise<HarnessStatus> {
  const { name } = harness;
  try {
    const answer = await abandonOn({ signal, afterMs: CHECK_SECONDS * 1000 }, async () => harness.check());
    if (!answer)
      return { name, ready: false, message: `its check gave no answer in ${CHECK_SECONDS} seconds` };
    const { data, error } = readinessSchema.safeParse(answer.value);
    if (data) return { name, ...data };
    return { name, ready: false, message: `its check broke the harness contract (${describeIssues(error)})` };
  } catch (error) {
    return { name, ready: false, message: `its check failed: ${messageOf(error)}` };
  }
}

export async function checkHarnesses(ports: Ports, { cwd }: { cwd: string }): Promise<HarnessStatus[]> {
  const settings = loadSettings(await locateProject(ports, cwd));
  const check = async (name: string): Promise<HarnessStatus> => {
    try {
      const status = await checkHarness(
        await chooseHarness(
          ports,
          { ...settings, harness: name, origins: { harness: { from: "user", name: "" } } },
          cwd,
        ),
      );
      return { ...status, name };
    } catch (error) {
      if (!(error instanceof AlmanacError)) throw error;
      return { name, ready: false, message: error.message, hint: error.hint };
    }
  };
  // Only what the user has named may be loaded, and never what a project's config names.
  const chosen = settings.origins.harness?.from === "user" ? (settings.harness ?? []) : [];
  const own = ports.harnessLoader?.builtIn.length
    ? [Object.keys(settings.harnesses ?? {}), chosen].flat()
    : [];
  return Promise.all([...new Set([...harnessNames(ports), ...own])].map(check));
}
