import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { entryPoints } from "./entry-points.mjs";

/**
 * Compiles today's sources and the declarations of each release as one program, so that their types can be
 * compared. `current` and each of `released` map a specifier to its exports by name.
 */
export function loadProgram(root, releaseDirs) {
  const { config } = ts.readConfigFile(join(root, "tsconfig.base.json"), ts.sys.readFile);
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, root).options, skipLibCheck: false };
  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => root;
  const cache = ts.createModuleResolutionCache(root, host.getCanonicalFileName, options);
  const resolveModule = (name, from) =>
    ts.resolveModuleName(name, from, options, host, cache, undefined, ts.ModuleKind.ESNext);

  const sources = entryPoints(root).map((entry) => {
    if (!entry.types) return entry;
    const file = resolveModule(entry.specifier, join(root, "index.ts")).resolvedModule?.resolvedFileName;
    if (file && !file.endsWith(".d.ts")) return { ...entry, file };
    throw new Error(`${entry.specifier} has no source. Add it to "paths" in tsconfig.base.json.`);
  });
  const releases = releaseDirs.map((dir) =>
    JSON.parse(readFileSync(join(dir, "entry-points.json"), "utf8")).map((entry) => ({
      ...entry,
      dir: resolve(dir, "types", entry.folder),
      file: entry.types && resolve(dir, "types", entry.folder, entry.types),
    })),
  );

  // A released file imports our packages from its own release, and others from where its package does today.
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const isOwner = ({ dir }) => resolve(from, "..") === dir;
      const release = releases.find((entries) => entries.some(isOwner));
      if (!release || text.startsWith(".")) return resolveModule(text, from);
      const file = release.find(({ specifier }) => specifier === text)?.file;
      if (file) return { resolvedModule: { resolvedFileName: file, extension: ts.Extension.Dts } };
      return resolveModule(text, join(root, "packages", release.find(isOwner).folder, "index.ts"));
    });

  const files = [...sources, ...releases.flat()].flatMap(({ file }) => file ?? []);
  const program = ts.createProgram(files, options, host);
  const checker = program.getTypeChecker();

  function exportsOf(file) {
    if (!file) return new Map();
    const source = program.getSourceFile(file);
    // An import that does not resolve becomes `any`, with which every comparison would pass.
    const [error] = program.getSemanticDiagnostics(source);
    if (error) throw new Error(ts.formatDiagnostic(error, host));
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(source));
    return new Map(symbols.map((symbol) => [symbol.name, describeExport(checker, symbol)]));
  }
  const modules = (entries) => new Map(entries.map(({ specifier, file }) => [specifier, exportsOf(file)]));
  return { checker, current: modules(sources), released: releases.map(modules) };
}

/** A name can be a value, a type or, like a class, both. */
function describeExport(checker, exported) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const isValue = symbol.flags & ts.SymbolFlags.Value && !checker.getTypeOnlyAliasDeclaration(exported);
  return {
    symbol,
    value: isValue ? checker.getTypeOfSymbol(symbol) : undefined,
    type: symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined,
  };
}
