// What the jobs of GitHub and GitLab have in common.

import { createHash } from "node:crypto";
import { posix } from "node:path";
import { SetupRefusedError } from "../addition.js";
import { PIN_FILE, type Pin, PUBLIC_PACKAGE, REMOTE_SPEC, TARBALL_SPEC } from "../pin.js";
import type { ProjectView } from "../project.js";

/** The npm package of each built-in harness's agent, in the version that is tested, and the secrets that log it in. */
const AGENT_CLIS = new Map<string, { install?: string; secrets: string[]; usesBubblewrap?: boolean }>([
  ["claude", { install: "@anthropic-ai/claude-code@2.1.358", secrets: ["ANTHROPIC_API_KEY"] }],
  ["codex", { install: "@openai/codex@0.177.3", secrets: ["CODEX_API_KEY"], usesBubblewrap: true }],
  ["gemini", { install: "@google/gemini-cli@0.72.0", secrets: ["GEMINI_API_KEY"] }],
  ["opencode", { install: "opencode-ai@1.19.5", secrets: ["ANTHROPIC_API_KEY", "OPENAI_API_KEY"] }],
  ["verbatim", { secrets: [] }],
]);

/** Where the wiki is in its repository, and the names that follow from that. */
export interface JobPlace {
  /** The project's folder, from the top of the repository. */
  folder: string;
  /** The top of the repository, from the project root. */
  top: string;
  /** `codealmanac`, with the folder added if there is one, so that each wiki of a repository has its own jobs. */
  name: string;
  /** The start of each command. It takes the folder of the project from `$WIKI_FOLDER`. */
  cli: string;
  /** What the checks add to cover every wiki of the work tree. A named folder is checked alone. */
  scope: string;
}

export interface JobScripts extends JobPlace {
  secrets: string[];
  /** The agent's sandbox needs bubblewrap, and leave to create user namespaces. */
  usesBubblewrap?: boolean;
  /** These two install into the folder `$tools`. */
  install: string;
  installAgent?: string;
  prepare: string;
  update: string;
  publish: string;
}

export const shortHash = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);

export function placeOf({ folder = ".", parents = [], wiki }: ProjectView): JobPlace {
  const place = wiki === undefined ? folder : posix.join(folder, wiki);
  const words = place.replace(/[^A-Za-z0-9]+/g, "-").replace(/^-|-$/g, "");
  // Without the hash, a/b and a-b would share their jobs.
  const parts = place === "." ? [] : [words, /[^a-z0-9/]/.test(place) && shortHash(place)];
  const cli = `codealmanac -C "$WIKI_FOLDER"${wiki === undefined ? "" : ` --wiki "${wiki}"`}`;
  return {
    folder,
    cli,
    scope: wiki === undefined ? " --all" : "",
    top: parents.at(-1) ?? ".",
    name: ["codealmanac", ...parts].filter(Boolean).join("-"),
  };
}

/** `handover` is the file, as a word of the shell, in which the update's result waits to be published. */
export function scriptsOf(
  place: JobPlace,
  { host, harness, pin, handover }: { host: string; harness: string; pin?: Pin; handover: string },
): JobScripts {
  const agent = AGENT_CLIS.get(harness);
  if (!agent) {
    const known = [...AGENT_CLIS.keys()].join(", ");
    throw new SetupRefusedError("config.json", `must name a harness that a job can install: ${known}`);
  }
  // Both hosts would expand what follows a dollar sign.
  if (/[$\p{Cc}]/u.test(place.folder))
    throw new SetupRefusedError(place.folder, "has a dollar sign or a control character in its name");
  const branch = `--host ${host} --branch ${place.name}/update`;
  return {
    ...place,
    secrets: agent.secrets,
    usesBubblewrap: agent.usesBubblewrap,
    install: installScript(pin),
    installAgent: agent.install && `npm install --prefix "$tools" --no-audit --no-fund ${agent.install}`,
    prepare: `${place.cli} ci prepare ${branch}`,
    update: `${place.cli} ci update --harness ${harness} --max-cost "\${CODEALMANAC_DAILY_BUDGET:-5}" ${handover}`,
    publish: `${place.cli} ci publish ${branch} ${handover}`,
  };
}

/**
 * Reads the pin when the job runs, so that raising it is one edit. Only codealmanac is installed, and outside the
 * clone, so none of the project's own install scripts runs beside a token.
 */
function installScript(pin: Pin | undefined): string {
  const from = pin && pin.folder !== "." ? `$WIKI_FOLDER/${pin.folder}` : "$WIKI_FOLDER";
  const { dependency } = pin ?? {};
  const read = dependency
    ? `$(cd "$from" && node -p 'require("./package.json").${dependency.section}?.["${dependency.name}"] ?? ""')`
    : pin
      ? `$(tr -d '\\r\\n\\357\\273\\277 ' < "$from/${PIN_FILE}")`
      : "$CODEALMANAC_PACKAGE";
  const source = dependency ? "package.json" : pin ? PIN_FILE : "The CI variable CODEALMANAC_PACKAGE";
  const fix = pin ? "" : " Or pin a version: codealmanac setup --ci HOST --pin URL";
  return `from="$PWD/${from}"
spec=${read}
spec_is() { printf '%s\\n' "$spec" | grep -Eq "$1"; }
if spec_is '${PUBLIC_PACKAGE}' || ! spec_is '${REMOTE_SPEC}|${TARBALL_SPEC}'; then
  echo "${source} must give codealmanac as a tarball or a Git URL, since the registry's package of that name is another product.${fix}" >&2
  exit 1
fi
if ! spec_is '${REMOTE_SPEC}'; then
  spec=\${spec#file:}
  spec_is '^/' || spec="$from/$spec"
  if [ ! -f "$spec" ]; then
    echo "The pinned tarball $spec is not in this clone. Commit it, with git add --force if Git ignores it." >&2
    exit 1
  fi
fi
# Yarn has its own spelling of a Git URL, which npm would misread.
spec=$(printf '%s\\n' "$spec" | sed -E 's/#(commit|tag|head)=/#/; s/^https?:.*[.]git(#|$)/git+&/')
npm install --prefix "$tools" --no-audit --no-fund "$spec"`;
}

/** For text that goes into YAML at a depth of `spaces`. The first line is placed by the template. */
export const indented = (spaces: number, text: string) => text.replaceAll("\n", `\n${" ".repeat(spaces)}`);
