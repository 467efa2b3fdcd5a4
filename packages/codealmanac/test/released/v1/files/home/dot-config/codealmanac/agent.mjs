// A harness that does what the JSON in SCRIPT says, and notes each call in the file that CALLS names.
import fs from "node:fs";
import { join } from "node:path";

export default () => ({
  contractVersion: 1,
  name: "scripted",
  confined: true,
  check: async () => ({ ready: true, message: "scripted" }),
  async run({ cwd, prompt, sources, signal }) {
    const script = JSON.parse(process.env.SCRIPT ?? "{}");
    const read = (path) => fs.readFileSync(join(cwd, path), "utf8");
    const write = (path, text) => fs.writeFileSync(join(cwd, path), text);
    const batch = [...prompt.matchAll(/"id":\s*"([a-d])"/g)].map((match) => match[1]);
    if (process.env.CALLS) {
      const call = { prompt, batch, text: sources.map(({ path }) => read(path)).join("") };
      fs.appendFileSync(process.env.CALLS, `${JSON.stringify(call)}\n`);
    }
    if (batch.includes(script.dieAtPage)) process.kill(process.pid, "SIGKILL");
    if (script.plan && batch.length === 0) write(".almanac/build-plan.json", JSON.stringify(script.plan));
    for (const id of batch) write(`.almanac/pages/${id}.md`, `# Subject ${id}\n`);
    for (const [path, text] of Object.entries(script.write ?? {})) {
      if (text === null) fs.rmSync(join(cwd, path));
      else write(path, text);
    }
    if (script.replace) {
      const [path, from, to] = script.replace;
      write(path, read(path).replace(from, to));
    }
    if (script.signal) {
      process.kill(process.pid, script.signal);
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    }
    const status = script.fail ? "failed" : "succeeded";
    return { status, reason: script.reason, output: script.fail ? "Gave up." : "Done.", costUsd: 0.25 };
  },
});
