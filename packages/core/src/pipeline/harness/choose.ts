import { AlmanacError, messageOf } from "../../model/errors.js";
import { nearNames } from "../../model/spelling.js";
import type { HarnessAdapter } from "../../ports/harness.js";
import type { Ports } from "../../ports/ports.js";
import type { Settings } from "../../project/settings/settings.js";
import { userConfigDir } from "../../project/state-folders.js";
import { assertAdapter } from "./contract.js";

/** The first is the default. */
export const harnessNames = ({ harnessAdapters, harnessLoader }: Ports) => [
  ...new Set([...harnessAdapters.map(({ name }) => name), ...(harnessLoader?.builtIn ?? [])]),
];

export async function chooseHarness(ports: Ports, settings: Settings, cwd: string): Promise<HarnessAdapter> {
  const known = harnessNames(ports);
  const name = settings.harness ?? known[0];
  if (name === undefined) {
    throw new AlmanacError("harness-not-found", "no harness is wired", {
      hint: "Pass one in harnessAdapters.",
    });
  }
  if (settings.origins.harness?.from === "project" && !known.includes(name)) {
    throw new AlmanacError(
      "harness-not-found",
      `the project's config.json asks for the harness "${name}", but a repository alone cannot have code loaded`,
      {
        hint: `It may name ${known.join(", ")}. If you trust another, name it with --harness or CODEALMANAC_HARNESS.`,
      },
    );
  }
  // A path in the user's config must not come to mean a file of whichever repository they are in.
  const base =
    settings.origins.harness?.from === "user" && /^\.|\.[cm]?js$/.test(name) ? userConfigDir() : cwd;
  const adapter =
    ports.harnessAdapters.find((wired) => wired.name === name) ?? (await load(ports, name, base, settings));
  if (adapter === undefined) {
    const [near] = nearNames(
      name,
      [...known, ...Object.keys(settings.harnesses ?? {})].filter((each) => each !== name),
    );
    const advice = settings.harnesses?.[name]?.command
      ? 'For an ACP agent, add "protocol": "acp" to its options. '
      : near
        ? `Did you mean ${near}? `
        : "";
    const choices = known.length > 0 ? `${known.join(", ")}, ` : "";
    throw new AlmanacError("harness-not-found", `there is no harness "${name}"`, {
      hint: `${advice}Choose ${choices}a package that is installed, or a path such as ./harness.js.`,
    });
  }
  assertAdapter(name, adapter);
  return adapter;
}

async function load(ports: Ports, name: string, cwd: string, settings: Settings): Promise<unknown> {
  try {
    return await ports.harnessLoader?.load(name, { cwd, options: settings.harnesses?.[name] ?? {} });
  } catch (cause) {
    if (cause instanceof AlmanacError) throw cause;
    throw new AlmanacError("harness-invalid", `the harness ${name} failed to load: ${messageOf(cause)}`, {
      hint: "Check its installation and options, or choose another with --harness.",
      cause,
    });
  }
}
