// Tells the files that the project's own people did not write. They hold no decisions, so they are left out of what
// an agent reads unless the user names one.

/** Why a file is not the work of the project's own people. */
export type MachineMade = "a lock file" | "generated" | "vendored";

const LOCK_FILE =
  /(?:\.(?:lockb?|lockfile)|[.-]lock\.(?:json|ya?ml|hcl)|(?:^|\/)(?:(?:npm-)?shrinkwrap\.(?:json|yaml)|go\.(?:work\.)?sum|Package\.resolved|Cartfile\.resolved|pylock\.(?:[^/.]+\.)?toml))$/i;
const GENERATED_FILE =
  /(?:[.-]min\.(?:[cm]?js|css)|\.(?:[cm]?[jt]s|css)\.map|\.(?:snap|tsbuildinfo)|\.pb\.(?:go|cc|h)|_pb2(?:_grpc)?\.pyi?|\.(?:g|freezed)\.dart|\.designer\.cs|\.generated\.\w+)$/i;
/** `build`, `out` and `site` are missing on purpose, since people also keep notes and code under those names. */
const GENERATED_FOLDER = /(?:^|\/)(?:dist|_site|_build|__generated__|__pycache__|__snapshots__)\//;
const VENDORED_FOLDER =
  /(?:^|\/)(?:node_modules|bower_components|site-packages|vendor|vendored|third[-_]?party)\//i;

/** Judges by the path alone, which has forward slashes. Only the folders that `path` names count. */
export function machineMade(path: string): MachineMade | undefined {
  if (VENDORED_FOLDER.test(path)) return "vendored";
  if (LOCK_FILE.test(path)) return "a lock file";
  return GENERATED_FILE.test(path) || GENERATED_FOLDER.test(path) ? "generated" : undefined;
}

const COMMENT = /^\s*(?:\/\/|\/?\*+ |\/\*|<!--|--\s|;|#)/;

/** Whether a comment at the top says that a program wrote the whole file. In Markdown, only `<!--` opens one. */
export function saysGenerated(path: string, text: string): boolean {
  const comment = /\.(?:mdx?|markdown)$/i.test(path) ? /^\s*<!--/ : COMMENT;
  return text
    .slice(0, 1000)
    .split(/[\r\n]+/, 5)
    .filter((line) => comment.test(line))
    .some(
      (line) =>
        /@generated\b/.test(line) || (/generated/i.test(line) && /do not (?:edit|modify)/i.test(line)),
    );
}
