import { library } from "../../tsup.library.js";

// Everything but libsql is a dev dependency, and so is bundled: loading the same libraries
// from node_modules costs several times as much at every start.
export default {
  ...library,
  entry: { index: "src/index.ts", cli: "src/cli.ts" },
  dts: { entry: "src/index.ts" },
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
};
