import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { startCli } from "./cli.js";
import { createRepo } from "./repo.js";

/** A mock on loopback stands for another host, by way of `elsewhere`. */
export function createWiki(elsewhere = "http://127.0.0.1:1") {
  const repo = createRepo({
    ".gitignore": ".env\n",
    ".env": "PRIVATE=1\n",
    "src/retry.js": "/* Waits,\n   then tries again. */\nexport const retryLimit = 3;\n// <b>end</b>\n",
    "src/old.js": "export const old = 1;\n",
    "src/uncited.js": "// PRIVATE\n",
    "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    ".almanac/topics.yaml": "topics:\n  - slug: payments\n    title: Payments\n",
    ".almanac/pages/retries.md": `---
summary: How a failed charge is tried again.
topics: [payments]
sources:
  - { id: code, type: file, path: "src/retry.js:2-3" }
  - { id: talk, type: manual, title: A design talk }
---
# Retries

A charge is tried three times [@code] [@talk]. See [[ledger#Entries]], [the café](caf%C3%A9%20100%25.md) and [[absent]].

![logo](../../logo.svg)

## Flow

\`\`\`mermaid
graph LR
  Charge --> Backoff
\`\`\`

\`\`\`js
const limit = "three"; // [[ledger]]
\`\`\`
`,
    ".almanac/pages/ledger.md":
      "---\ntopics: [payments]\nfiles: [src/old.js]\n---\n# Ledger\n\n## Entries\n\nReconciliation is nightly.\n",
    ".almanac/pages/café 100%.md": "# Café\n\nAn awkward name.\n",
    ".almanac/pages/hostile.md": `---
title: Hostile <img src=x onerror="window.hacked=1">
summary: <script>window.hacked=1</script>
files: [.env, link.txt, linked/uncited.js, untracked.txt, ../outside.txt, .git/config, src/]
sources:
  - { id: bad, type: web, url: "javascript:window.hacked=1" }
---
<script>window.hacked=1</script>
<img src="${elsewhere}/a.png" onerror="window.hacked=1">

[one](javascript:window.hacked=1) [two](JaVa&#115;cript:window.hacked=1) [three](data:text/html,x)
[[javascript:window.hacked=1|four]] [[ledger|<img src=x onerror=window.hacked=1>]] [@bad]
![remote](${elsewhere}/b.png)

\`\`\`"><script>window.hacked=1</script>
</code><script>window.hacked=1</script>
\`\`\`

\`\`\`mermaid
%%{init: {"securityLevel": "loose"}}%%
graph LR
  A["<img src='${elsewhere}/c.png' onerror='window.hacked=1'>"] --> B[Target]
  click B "javascript:window.hacked=1"
\`\`\`
`,
  });
  symlinkSync(".env", repo.path("link.txt"));
  symlinkSync("src", repo.path("linked"));
  repo.git("rm", "-q", "src/old.js");
  repo.commit();
  repo.write({ "untracked.txt": "PRIVATE\n" });
  return repo;
}

export async function startViewer(dir, flags = []) {
  const { child, done } = startCli(dir, ["serve", "--port", "0", ...flags]);
  const ended = done.then(({ stderr }) => [`serve ended: ${stderr}`]);
  const [line] = await Promise.race([once(child.stdout, "data"), ended]);
  if (!line.startsWith("http://127.0.0.1:")) throw new Error(line);
  // The server holds nothing to save, and can miss a SIGTERM that comes just as one of its Git commands ends.
  return { url: line.trim(), stop: () => child.kill("SIGKILL") && done };
}
