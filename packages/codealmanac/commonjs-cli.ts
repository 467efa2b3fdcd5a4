import { basename } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const CHUNK_IMPORT = /\bimport\(("\.\/[^"]+\.js")\)/g;
const CHUNK_NAME = /\brequire\("(\.\/[^"]+)\.js"\)/g;
const OWN_URL = 'require("node:url").pathToFileURL(__filename).href';

export const REQUIRE_BANNER =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/**
 * Writes a CommonJS twin of each chunk, for the command to run: starting Node's ES module loader costs
 * more than a search does. esbuild splits only ES modules, and tsup's own conversion would also turn the
 * `import()` of a harness plugin into a `require`.
 */
export const commonJsTwins: Plugin = {
  name: "commonjs-twins",
  setup({ onEnd, esbuild }) {
    onEnd(async ({ outputFiles = [] }) => {
      const chunks = outputFiles.filter(({ path }) => path.endsWith(".js") && basename(path) !== "index.js");
      const twins = chunks.map(async ({ path, text, hash }) => {
        const source = text
          .replace(REQUIRE_BANNER, "")
          .replace(CHUNK_IMPORT, "Promise.resolve().then(() => require($1))");
        const { code } = await esbuild.transform(source, {
          format: "cjs",
          // Less to read at each start. Names stay, so that a stack trace can still be followed.
          minifyWhitespace: true,
          minifySyntax: true,
          target: "node20",
          define: { "import.meta.url": "__ownUrl" },
        });
        const prelude = code.includes("__ownUrl") ? `const __ownUrl = ${OWN_URL};` : "";
        const twin = `"use strict";${prelude}\n${code.replace(CHUNK_NAME, 'require("$1.cjs")')}`;
        return { path: path.replace(/js$/, "cjs"), text: twin, contents: Buffer.from(twin), hash };
      });
      outputFiles.push(...(await Promise.all(twins)));
    });
  },
};

/** Commander loads node:child_process, and with it sockets and streams, for a feature that we do not use. */
export const lazyChildProcess: Plugin = {
  name: "lazy-child-process",
  setup({ onResolve, onLoad }) {
    const namespace = "lazy-child-process";
    onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace } : undefined,
    );
    onLoad({ filter: /./, namespace }, () => ({
      contents: 'exports.spawn = (...args) => process.getBuiltinModule("node:child_process").spawn(...args);',
    }));
  },
};
