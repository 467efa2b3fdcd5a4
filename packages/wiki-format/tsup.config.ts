import { library } from "../../tsup.library.js";

const subpaths = ["editing", "links", "markdown", "okf", "text", "topics"];

export default {
  ...library,
  entry: {
    index: "src/index.ts",
    ...Object.fromEntries(subpaths.map((name) => [name, `src/${name}/index.ts`])),
  },
};
