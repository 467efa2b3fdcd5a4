// The settings with which a team changes which instruction files an agent loads.
import { findNodeAtLocation, getNodeValue, parseTree } from "jsonc-parser";
import { parse, TomlError } from "smol-toml";
import { asUtf8 } from "../addition.js";
import type { ProjectView } from "../project.js";

export const OPENCODE_CONFIGS = ["opencode.json", "opencode.jsonc"] as const;

export interface ConfiguredNames {
  /** `project_doc_fallback_filenames` */
  codex: string[];
  /** `context.fileName` */
  gemini: string[];
  /** `instructions`, with the entries of setup's */
  opencode: string[];
}

export function configuredNames({ read, userCodexConfig }: ProjectView): ConfiguredNames {
  const codex = fallbackNames(read(".codex/config.toml")) ?? fallbackNames(userCodexConfig);
  return {
    codex: projectPaths(codex),
    gemini: projectPaths(jsonValue(read(".gemini/settings.json"), ["context", "fileName"])),
    opencode: OPENCODE_CONFIGS.flatMap((path) => projectPaths(jsonValue(read(path), ["instructions"]))).map(
      (entry) => entry.replace(/^\{([^,]+),.*\}$/, "$1"),
    ),
  };
}

function jsonValue(text = "", keys: string[]): unknown {
  const root = parseTree(asUtf8(text), [], { allowTrailingComma: true });
  const node = root && findNodeAtLocation(root, keys);
  return node && getNodeValue(node);
}

function fallbackNames(text = ""): unknown {
  try {
    return parse(asUtf8(text)).project_doc_fallback_filenames;
  } catch (error) {
    // Codex cannot read such a file either. If it is the project's, adding the server refuses it.
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** Setup may write to these files, so a name that leaves the project or enters Git's folder is dropped. */
function projectPaths(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((name) => (typeof name === "string" ? name.trim().replace(/^\.\//, "") : []))
    .filter(
      (name) => !/[\\:\0]/.test(name) && !name.split("/").some((part) => /^(\.{0,2}|\.git)$/i.test(part)),
    );
}
