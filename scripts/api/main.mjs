// Writes api/current, or with --check only compares it. Either way it fails if a release in api/released is broken.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { buildCli, root } from "../workspace.mjs";
import { factBreaks } from "./facts.mjs";
import { observe } from "./observe.mjs";
import { loadProgram } from "./program.mjs";
import { outdatedReports, writeReports } from "./report-files.mjs";
import { typeBreaks } from "./type-breaks.mjs";
import { typeReport } from "./type-report.mjs";

const { values: flags } = parseArgs({ options: { check: { type: "boolean" }, types: { type: "boolean" } } });
const releases = readdirSync(join(root, "api/released")).map((version) =>
  join(root, "api/released", version),
);
if (releases.length === 0) throw new Error("api/released is empty, so there is nothing to compare with.");

function fail(heading, lines) {
  if (lines.length === 0) return;
  console.error([`error: ${heading}`, ...lines].join("\n  "));
  process.exitCode = 1;
}

function settle(folder, reports) {
  const dir = join(root, "api/current", folder);
  if (flags.check)
    fail(
      `api/current/${folder} is out of date. Run \`npm run api\`, and commit it.`,
      outdatedReports(dir, reports),
    );
  else writeReports(dir, reports);
}

const program = loadProgram(root, releases);
const fileName = (specifier) => `${specifier.replace(/^@.*?\//, "").replaceAll("/", ".")}.txt`;
const specifiers = [...program.current.keys()];
settle("types", Object.fromEntries(specifiers.map((each) => [fileName(each), typeReport(program, each)])));
for (const [index, dir] of releases.entries())
  fail(
    `the types break release ${basename(dir)}`,
    typeBreaks(program.checker, program.released[index], program.current),
  );

if (!flags.types) {
  buildCli();
  const reports = await observe(root);
  settle("behaviour", reports);
  for (const dir of releases) {
    for (const name of readdirSync(join(dir, "behaviour"))) {
      const released = JSON.parse(readFileSync(join(dir, "behaviour", name), "utf8"));
      fail(`${name} breaks release ${basename(dir)}`, factBreaks(released, JSON.parse(reports[name])));
    }
  }
}
if (!process.exitCode)
  console.log(`Nothing breaks release ${releases.map((dir) => basename(dir)).join(" or ")}.`);
