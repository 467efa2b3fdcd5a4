// Preloaded into the CLI. Numbers each call that would change the disk or start a program, and as FAULT says:
//   { trace }  lists the calls in that file
//   { kill }   dies just before the call with that number, or the first that matches that pattern
//   { full }   fails whatever needs space from that call on
import childProcess from "node:child_process";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { trace, kill, full } = JSON.parse(process.env.FAULT);
const { appendFileSync, existsSync, writeFileSync } = fs;
const NEED_SPACE = ["writeFile", "appendFile", "mkdir", "mkdtemp", "copyFile", "symlink"];
const OTHERS = ["rename", "rm", "rmdir", "unlink", "chmod"];
let calls = 0;
/** Node's functions call each other, differently from release to release. */
let inside = false;

function meet(name, args) {
  if (name === "mkdir" ? existsSync(args[0]) : name === "rm" && !existsSync(args[0])) return;
  const call = [name, ...args.slice(0, ["rename", "spawn"].includes(name) ? 2 : 1)].flat().join(" ");
  const at = calls++;
  if (trace) appendFileSync(trace, `${call}\n`);
  if (typeof kill === "string" ? new RegExp(kill).test(call) : at === kill)
    process.kill(process.pid, "SIGKILL");
  if (at >= full && NEED_SPACE.includes(name)) {
    // A full disk still lets a file be opened, which empties it.
    if (name === "writeFile") writeFileSync(args[0], "");
    throw Object.assign(new Error(`ENOSPC: no space left on device, ${call}`), {
      code: "ENOSPC",
      syscall: name,
    });
  }
}

function wrap(owner, key, name) {
  const real = owner[key];
  const wrapped = (...args) => {
    if (inside) return real(...args);
    inside = true;
    try {
      meet(name, args);
      return real(...args);
    } finally {
      inside = false;
    }
  };
  owner[key] = owner === fs.promises ? async (...args) => wrapped(...args) : wrapped;
}

for (const name of [...NEED_SPACE, ...OTHERS]) {
  wrap(fs, `${name}Sync`, name);
  wrap(fs.promises, name, name);
}
wrap(childProcess, "spawn", "spawn");
syncBuiltinESMExports();
