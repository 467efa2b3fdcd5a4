const PROSE = /\.(?:md|mdx|markdown|adoc|asciidoc|rst)$|(?:^|\/)\.?almanac\/topics\.yaml$/i;
const MEDIA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|mp[34]|m4a|mov|webm|wav|ogg|flac|zip|gz|tgz|xz|zst|7z|jar|wasm|woff2?|[ot]tf|bin|exe|dll|so|dylib|onnx|pt|db|sqlite)$/i;
const GENERATED =
  /\.(?:lock|lockb|log|map|snap|svg|min\.js|min\.css)$|(?:^|\/)(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|\.pnp\.c?js|go\.sum)$|(?:^|\/)(?:node_modules|bower_components|site-packages|\.yarn|vendor(?:ed)?|third[-_]?party)\//i;

const PAGE_DATA = /\.(?:jsonl?|html?|txt|xml|ipynb)$|\/\./i;

export const isProse = (path: string) => PROSE.test(path);

/** Whether a file may hold code or settings. Prose does not count, since it repeats a name long after the code has dropped it. */
export const isCode = (path: string) => !isProse(path) && !MEDIA.test(path);

/**
 * Whether a file in one of the `folders` of docs is part of the docs: an example, a built page or a tool's record,
 * which repeats names as prose does. A program there is still code, and the top of the work tree is no such folder.
 */
export const isPartOfDocs = (folders: string[] | undefined, path: string) =>
  (folders ?? []).some(
    (folder) => path.startsWith(`${folder}/`) && PAGE_DATA.test(path.slice(folder.length)),
  );

/** Whether people wrote the file. Only such files are searched for the past of a name that no page cites a file for. */
export const isWrittenCode = (path: string) => isCode(path) && !GENERATED.test(path);

const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|spec|fixtures|testdata|e2e|bench(?:es)?)\/|[._-](?:tests?|spec)\.\w+$|(?:^|\/)(?:test_[^/]+|tests?\.\w+)$/i;

/** Judges by the path alone. Fixtures and benchmarks count as tests. */
export const isTestFile = (path: string) => TEST_FILE.test(path);
