// Compiling our code is a seventh of a search, so V8's compiled form is kept in the user's cache folder.
// The cache is optional: whatever is wrong with it, the code is compiled from its source.
const fs = require("node:fs");
const { basename, dirname, isAbsolute, join } = require("node:path");
const { Script } = require("node:vm");

function folderFor(command) {
  const { XDG_CACHE_HOME = "", HOME = "" } = process.env;
  const base = isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(HOME, ".cache");
  const name = `${process.version}-${process.arch}-${command}`;
  return isAbsolute(base) && process.getuid ? join(base, "codealmanac", "code", name) : undefined;
}

/** V8 checks neither which source its data is for nor that it is whole, so a file holds the source, then the data twice. */
function readCompiled(file, source) {
  let descriptor;
  try {
    descriptor = fs.openSync(file, "r");
    const { uid, mode } = fs.fstatSync(descriptor);
    if (uid !== process.getuid() || mode & 0o022) return undefined;
    const bytes = fs.readFileSync(descriptor);
    const middle = (bytes.length + source.length) / 2;
    const data = bytes.subarray(source.length, middle);
    return source.equals(bytes.subarray(0, source.length)) && data.equals(bytes.subarray(middle))
      ? data
      : undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

function save(folder, missed, isNewBuild) {
  try {
    if (isNewBuild) fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
    for (const [name, { source, script }] of missed) {
      const data = script.createCachedData();
      fs.writeFileSync(join(folder, name), Buffer.concat([source, data, data]), { mode: 0o600 });
    }
  } catch {
    // A sandbox may allow no writing, and another search may be saving too.
  }
}

/** Runs `entry` and the chunks beside it. They cannot use `import()`, so this is not for a command that loads a plugin. */
exports.runCached = (entry, command) => {
  const folder = folderFor(command);
  if (!folder) return require(entry);
  const dist = dirname(entry);
  const modules = new Map();
  const missed = new Map();
  function load(specifier) {
    if (!specifier.startsWith("./")) return require(specifier);
    const name = basename(specifier);
    if (modules.has(name)) return modules.get(name).exports;
    const filename = `${dist}/${name}`;
    const source = fs.readFileSync(filename);
    const cachedData = readCompiled(`${folder}/${name}`, source);
    const script = new Script(`(function (module, require, __filename) {${source}\n})`, {
      filename,
      cachedData,
    });
    if (!cachedData || script.cachedDataRejected) missed.set(name, { source, script });
    const chunk = { exports: {} };
    modules.set(name, chunk);
    script.runInThisContext()(chunk, load, filename);
    return chunk.exports;
  }
  // By then the functions that the command needs have been compiled too.
  process.on("exit", (status) => {
    if (status === 0 && missed.size > 0) save(folder, missed, missed.has(basename(entry)));
  });
  // Once all is written, taking the heap apart piece by piece would only cost time.
  process.on("beforeExit", () => process.exit());
  load(`./${basename(entry)}`);
};
