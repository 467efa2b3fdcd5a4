// Freezes the public surface of a built checkout, by default this one, as api/released/VERSION.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { root } from "../workspace.mjs";
import { entryPoints } from "./entry-points.mjs";
import { observe } from "./observe.mjs";
import { writeReports } from "./report-files.mjs";

function refuse(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

const checkout = resolve(process.argv[2] ?? root);
const { version } = JSON.parse(readFileSync(join(checkout, "packages/codealmanac/package.json"), "utf8"));
const target = join(root, "api/released", version);
if (existsSync(target)) refuse(`${version} is frozen already, and stays as it is. Raise the version first.`);

const entries = entryPoints(checkout);
const typed = entries.filter(({ types }) => types);
const unbuilt = typed.find(({ folder, types }) => !existsSync(join(checkout, "packages", folder, types)));
if (unbuilt) refuse(`${unbuilt.specifier} is not built. Run \`npm run setup\` in ${checkout}.`);

writeReports(join(target, "behaviour"), await observe(checkout));
for (const { folder } of typed) {
  const dist = join(checkout, "packages", folder, "dist");
  for (const name of readdirSync(dist).filter((each) => each.endsWith(".d.ts")))
    cpSync(join(dist, name), join(target, "types", folder, name));
}
const frozen = entries.map((entry) => ({ ...entry, types: entry.types && basename(entry.types) }));
writeFileSync(join(target, "entry-points.json"), `${JSON.stringify(frozen, null, 2)}\n`);
