import { existsSync, readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { buildCli, install, root } from "../scripts/workspace.mjs";
import { createReport } from "./report.mjs";
import { withScratch } from "./scratch.mjs";

const SUITES = new URL("suites/", import.meta.url);

function refuse(message) {
  console.error(`error: ${message}\nUsage: npm run bench [-- SUITE...]`);
  process.exit(2);
}

function chosenSuites() {
  const all = readdirSync(SUITES).flatMap((file) => /^(.+)\.mjs$/.exec(file)?.[1] ?? []);
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !all.includes(name));
  if (unknown !== undefined) refuse(`there is no suite "${unknown}". Choose from: ${all.join(", ")}`);
  return named.length > 0 ? named : all;
}

function binToMeasure() {
  if (process.env.BENCH_BIN) {
    const bin = resolve(process.env.INIT_CWD ?? ".", process.env.BENCH_BIN);
    if (!existsSync(bin)) refuse(`BENCH_BIN names ${bin}, which does not exist`);
    return bin;
  }
  install();
  buildCli();
  return join(root, "packages/codealmanac/bin/codealmanac.js");
}

const suites = chosenSuites();
const bin = binToMeasure();
const report = createReport();
const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`Node ${process.versions.node} on ${process.platform} ${process.arch}, ${machine}`);

for (const name of suites) {
  console.log(`\n${name}`);
  try {
    const { default: suite } = await import(new URL(`${name}.mjs`, SUITES));
    await withScratch(bin, (bench) => suite({ ...bench, report: report.figure }));
  } catch (error) {
    console.error(`error: the ${name} suite failed: ${error.stack}`);
    process.exitCode = 1;
  }
}
if (!report.conclude()) process.exitCode = 1;
