import { execa } from "execa";
import { endTree, type Tree } from "./end.js";
import { listProcesses } from "./list.js";

export interface Watchdog {
  watch(pid: number): void;
  dismiss(): Promise<void>;
}

// Passed as text, because a bundle has no script file to point at.
// `__name` is the helper whose calls esbuild puts into functions under its `keepNames` option.
const script = (tree: Tree) => `
const __name = (value) => value;
let pid = "";
process.stdin.on("data", (text) => { pid += text; }).on("close", () => {
  (${endTree})({ ...${JSON.stringify(tree)}, pid: Number(pid) || undefined }, ${listProcesses});
});`;

/**
 * Starts a process that ends the tree when its pipe from us closes. The system closes that pipe however we
 * die, so an agent does not go on spending after a `kill -9`.
 */
export function startWatchdog(tree: Tree): Watchdog {
  const watchdog = execa(process.execPath, ["--input-type=commonjs", "-e", script(tree)], {
    // Out of reach of a signal to our own group.
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined, ELECTRON_RUN_AS_NODE: "1" },
    reject: false,
  });
  return {
    watch: (pid) => watchdog.stdin.write(String(pid)),
    async dismiss() {
      watchdog.kill("SIGKILL");
      await watchdog;
    },
  };
}
