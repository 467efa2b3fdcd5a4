import { library } from "../../tsup.library.js";

export default { ...library, entry: { index: "src/index.ts", names: "src/names/index.ts" } };
