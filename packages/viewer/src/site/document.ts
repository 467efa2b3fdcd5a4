import { fileURLToPath } from "node:url";
import { escapeHtml } from "../render/highlight.js";

/** The client, which the build puts beside this module. */
export const assetsDir = () => fileURLToPath(new URL("viewer-assets", import.meta.url));

/** Mermaid styles its diagrams inline. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
  "connect-src 'self'; base-uri 'none'; form-action 'none'";
/** Browsers ignore frame-ancestors in a meta tag, and complain of it. */
export const POLICY_HEADER = `${POLICY}; frame-ancestors 'none'`;

/** Tells an earlier export from a folder of the user's. */
export const GENERATOR = '<meta name="generator" content="codealmanac">';

export const indexHtml = (name: string) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="light dark">
${GENERATOR}
<title>${escapeHtml(name)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="viewer-assets/app.css">
<script type="module" src="viewer-assets/app.js"></script>
</head>
<body>
<div id="app"></div>
<noscript>This wiki needs JavaScript.</noscript>
</body>
</html>
`;
