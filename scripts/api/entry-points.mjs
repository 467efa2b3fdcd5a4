import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Each entry in the `exports` of each published package. `types` is absent for a plain file, such as a schema. */
export function entryPoints(root) {
  const manifests = readdirSync(join(root, "packages"))
    .sort()
    .map((folder) => ({ folder, file: join(root, "packages", folder, "package.json") }))
    .filter(({ file }) => existsSync(file));
  return manifests.flatMap(({ folder, file }) => {
    const manifest = JSON.parse(readFileSync(file, "utf8"));
    if (manifest.private) return [];
    return Object.entries(manifest.exports).map(([subpath, target]) => ({
      specifier: manifest.name + subpath.slice(1),
      folder,
      types: target.types,
    }));
  });
}
