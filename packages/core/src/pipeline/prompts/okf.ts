/** What an agent must know to write in a bundle of the Open Knowledge Format. `now` is an ISO time in UTC. */
export const okfConventions = (now: string) => `## The Open Knowledge Format

This folder is a bundle of the Open Knowledge Format (OKF), and other tools read it. A page may look like this, but give \
it tags, sources and footnotes only if its neighbours have them:

\`\`\`markdown
---
type: Reference
title: "Webhook retries"
description: "Deliveries are retried five times, and receivers must expect duplicates."
tags: [webhooks]
sources:
  - id: sender
    resource: repo://src/webhooks/send.ts
---

A delivery is tried at most five times (\`MAX_ATTEMPTS\`).[^sender]

[^sender]: The retry loop
\`\`\`

- Every page needs a \`type\`. Reuse those of its neighbours. Keep every key that you do not know.
- Every source needs a \`resource\`: \`repo://\` and a path from the project root, a URL, a page such as \`/billing.md\`, or \
else a few words, such as \`commit 1a2b3c4\`. Cite a source with a footnote whose label is its \`id\`.
- Link to a page in Markdown, with \`.md\`. A path starts at this page's folder, or with a leading \`/\` at the bundle's root.
- \`verified\` is a list of \`{ by, at }\`. Touch it only if your task gives you a value: then put that in \`at\`, in one entry \
with \`by: process:codealmanac\`. Keep the other entries, and never write one in a person's name.
- Where a page has \`generated\` and you change what it says, set that to \`{ by: process:codealmanac, at: ${now} }\`. \
Otherwise readers take your words for those that were verified earlier.
- \`stale_after\` is the team's own date for a review. Do not move it; if it has passed, say so in your reply.
- Give a page that is no longer current \`status: deprecated\`, and link to what replaces it.
- \`index.md\` and \`log.md\` are no pages, and no page may take these names. You may edit them. Where a folder has an \
\`index.md\`, keep it true when you add, remove or retitle a page or change its description: each has a line \
\`* [Title](file.md) - description\`, with the bullet that the file uses. Leave its frontmatter as it is. Where there is a \`log.md\`, add a line for each page that \
you change, below a heading \`## ${now.slice(0, 10)}\`, with the newest day first. Start neither where the bundle has none.
- In openwiki/, never change \`INSTRUCTIONS.md\`, \`.last-update.json\` or anything in \`.claims/\`. They are OpenWiki's own.`;
