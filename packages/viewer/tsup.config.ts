import { library } from "../../tsup.library.js";
import { viewerAssets } from "./build-client.mjs";

export default { ...library, plugins: [viewerAssets] };
