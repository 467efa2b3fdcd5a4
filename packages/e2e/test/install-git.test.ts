import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { freshClone, ingestAndFind, installTimeout, run } from "./installs/user.js";

const url = `git+${pathToFileURL(freshClone().dir)}`;

test.for([
  ["into a project", [], "node_modules/.bin/codealmanac"],
  ["globally", ["-g", "--install-links", "--prefix", "."], "bin/codealmanac"],
])("the CLI installs from a git URL %s", { timeout: installTimeout }, async ([, flags, bin]) => {
  const target = createFolder({ "package.json": "{}" });
  await run(target.dir, "npm", "install", ...flags, url);
  expect(await ingestAndFind(target.path(bin))).toContain("idempotency key");
});
