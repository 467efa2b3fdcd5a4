import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { AlmanacError, type HarnessLoader, type SourceLoader } from "@codealmanac/core";
import { resolve as resolveModule } from "import-meta-resolve";

/** Makes the adapter of a third party's harness, named by package or path. Undefined when there is none. */
export const loadPlugin: HarnessLoader["load"] = async (name, { cwd, options }) => {
  const url = findPlugin(name, cwd);
  if (!url) return undefined;
  const create = await importDefault(url);
  if (typeof create === "function") return create(options);
  throw new AlmanacError(
    "harness-invalid",
    `${name} is not a harness: its default export is not a function`,
    {
      hint: "A harness package default-exports (options) => HarnessAdapter.",
    },
  );
};

/** Makes the readers of a third party's module, named by package or path. Undefined when there is none. */
export const loadSourceReaders: SourceLoader["load"] = async (name, { folder }) => {
  // No shell has seen a path in a config file, so its tilde is still there.
  const url = findPlugin(name.replace(/^~(?=[\\/])/, homedir), folder);
  if (!url) return undefined;
  const create = await importDefault(url);
  if (typeof create !== "function")
    throw new Error("its default export is not a function that returns a reader");
  return [await create()].flat();
};

async function importDefault(url: string): Promise<unknown> {
  const { default: value }: { default?: unknown } = await import(url);
  // A compiled CommonJS module keeps its default export one level down.
  return typeof value === "object" && value && "default" in value ? value.default : value;
}

function findPlugin(name: string, cwd: string): string | undefined {
  if (isAbsolute(name) || /^\.\.?([\\/]|$)/.test(name)) return entryAt(resolve(cwd, name));
  const asPackage =
    resolveFrom(name, pathToFileURL(join(cwd, "/")).href) ?? resolveFrom(name, import.meta.url);
  // A bare word is never a path: a mistyped name must not run a file that happens to be called so.
  return asPackage ?? (/[\\/]|\.[cm]?js$/.test(name) ? entryAt(resolve(cwd, name)) : undefined);
}

function entryAt(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  if (!statSync(path).isDirectory()) return pathToFileURL(path).href;
  const file = join(path, "package.json");
  const manifest: { name?: string; main?: string; exports?: unknown } = existsSync(file)
    ? JSON.parse(readFileSync(file, "utf8"))
    : {};
  // A package may import itself by name, which applies its exports map.
  if (manifest.exports && manifest.name) return resolveFrom(manifest.name, pathToFileURL(file).href);
  const main = join(path, manifest.main ?? "index.js");
  return existsSync(main) ? pathToFileURL(main).href : undefined;
}

function resolveFrom(name: string, parent: string): string | undefined {
  try {
    const url = resolveModule(name, parent);
    return url.startsWith("file:") && existsSync(fileURLToPath(url)) ? url : undefined;
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : undefined;
    if (code === "ERR_MODULE_NOT_FOUND" || code === "ERR_INVALID_MODULE_SPECIFIER") return undefined;
    throw error;
  }
}
