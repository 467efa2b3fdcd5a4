// Compiling the bundle is a third of what a command costs, and the tests run hundreds of commands.
// So build-cli.ts puts this file in front of the tests' copy of the executable, and has one command
// save V8's compiled form of each chunk beside it. Later commands only read, so that the crash tests,
// which number each write, see none of ours. Node does this itself from version 22 on, but not in 20.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { dirname, join } = require("node:path");
const { Script } = require("node:vm");

const dist = join(__dirname, "../dist");
const isSaving = Boolean(process.env.TEST_SAVE_COMPILED);
/** A script made from saved code cannot use `import()`, so such a chunk is left to Node. */
const DYNAMIC_IMPORT = /\bimport\([^)]/;

const compileAsUsual = Module.prototype._compile;
Module.prototype._compile = function (source, filename, ...rest) {
  const saved = `${filename}.compiled`;
  const isOurs = dirname(filename) === dist && (isSaving ? !DYNAMIC_IMPORT.test(source) : existsSync(saved));
  if (!isOurs) return compileAsUsual.call(this, source, filename, ...rest);

  const cachedData = isSaving ? undefined : readFileSync(saved);
  const script = new Script(Module.wrap(source), { filename, cachedData });
  // At the exit, the functions that the command called have been compiled too.
  if (isSaving) process.on("exit", () => writeFileSync(saved, script.createCachedData()));
  const scope = [this.exports, Module.createRequire(filename), this, filename, dist];
  return script.runInThisContext().apply(this.exports, scope);
};
