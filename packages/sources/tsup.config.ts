import { library } from "../../tsup.library.js";
import { copyCmaps } from "./copy-cmaps.js";

export default { ...library, plugins: [copyCmaps] };
