import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { buildAll, install, pnpm, published } from "./workspace.mjs";

const [folder, ...extra] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || extra.length > 0) {
  console.error("error: name one folder for the tarballs\nUsage: npm run pack -- DIR");
  process.exit(2);
}

// npm runs scripts at the root, and keeps where the user stood in INIT_CWD.
const destination = resolve(process.env.INIT_CWD ?? ".", folder);
try {
  mkdirSync(destination, { recursive: true });
} catch (error) {
  console.error(`error: cannot use ${destination} as a folder: ${error.message}`);
  process.exit(1);
}

install();
buildAll();
// pnpm adds the workspace's LICENSE to each tarball, and turns `workspace:` ranges into versions.
pnpm(...published, "pack", "--pack-destination", destination);
console.log(`\nThe tarballs are in ${destination}`);
