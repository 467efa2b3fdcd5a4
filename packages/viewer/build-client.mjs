import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

// tsup inlines this file into the CLI's config, from where an import would not find this package's tools.
const require = createRequire(import.meta.url);

/** Bundles the browser's side into `outDir/viewer-assets/`, where the server looks for it. */
async function buildClient(outDir) {
  const outdir = resolve(outDir, "viewer-assets");
  await require("esbuild").build({
    absWorkingDir: fileURLToPath(new URL("client", import.meta.url)),
    entryPoints: [
      { in: "app.tsx", out: "app" },
      { in: "styles/app.css", out: "app" },
    ],
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: "es2022",
  });
  await copyFile(require.resolve("mermaid/dist/mermaid.min.js"), join(outdir, "mermaid.min.js"));
}

/** A tsup plugin, so that the assets follow `--out-dir`. */
export const viewerAssets = {
  name: "viewer-assets",
  buildEnd() {
    return buildClient(this.options.outDir);
  },
};
