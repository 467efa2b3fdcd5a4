import { createProject, createTestApp, PAGES, page } from "../../../../test-support/wiki.js";

export const filler = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `export const ${name}${at} = ${at};\n`).join("");

/** A long file, in which `sendAll` changes at line 2003 with another `order`. */
export const sender = (order = "save(job);") =>
  `${filler("a", 2000)}export function sendAll(job) {\n  check(job);\n  ${order}\n  post(job);\n}\n${filler("b", 2000)}export function closeQueue() {\n  drain();\n}\n`;

export const RULE = "`sendAll` must save a job before it posts it, because a crash would lose it";
export const citing = (title, body, keys = "") => page(title, body, `files: [src/send.ts]\n${keys}`);

/** A project on a new branch off `main`, with a rule on `sendAll` and another on `closeQueue`. */
export function start(files = {}) {
  const repo = createProject({
    "src/send.ts": sender(),
    [`${PAGES}/sending.md`]: citing(
      "Sending",
      `## Order\n\n${RULE}.\n\n## Closing\n\nNever call \`closeQueue\` twice.`,
    ),
    ...files,
  });
  repo.git("branch", "-M", "main");
  repo.git("checkout", "-qb", "work");
  const app = createTestApp();
  return { repo, app, review: (more = {}) => app.wiki.review({ cwd: repo.dir, ...more }) };
}
