export { exportBundle } from "./export/bundle.js";
export { type ExportResult, exportSite } from "./export/export.js";
export { type RunningViewer, serve } from "./serve/serve.js";
