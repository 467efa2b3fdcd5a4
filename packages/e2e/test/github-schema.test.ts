import { createRequire } from "node:module";
import ts from "typescript";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { API, PULL, REPLIES } from "../support/github-scene.js";
import { asGithubPull, asListedPull } from "../support/stand-ins/ci-hosts.mjs";
import { failure } from "../support/stand-ins/github-replies.mjs";

const require = createRequire(import.meta.url);
const TYPES = require.resolve("@octokit/openapi-types/package.json").replace(/package\.json$/, "types.d.ts");

const WIKI_PULL = {
  number: 30,
  state: "open",
  title: "Update",
  body: "",
  branch: "wiki",
  base: "main",
  head: "c0ffee",
};

/** The path as GitHub's schema writes it. */
const templateOf = (path) =>
  path
    .replace(/^\/repos\/\w+\/\w+/, "/repos/{owner}/{repo}")
    .replace(/(issue|pull)s\/\d+/, "$1s/{$1_number}");

/** Has the compiler compare each reply with the type of its path and status. Gives its complaints about each. */
function complaints(replies) {
  const lines = replies.map(([path, { method = "get", status = 200, body }], at) => {
    const type = `paths["${templateOf(path)}"]["${method}"]["responses"][${status}]["content"]["application/json"]`;
    return `export const reply${at}: ${type} = ${JSON.stringify(body)};`;
  });
  const source = [...lines, `import type { paths } from ${JSON.stringify(TYPES)};`].join("\n");
  const file = createFolder({ "replies.ts": source }).path("replies.ts");
  const options = { strict: true, skipLibCheck: true, types: [], lib: ["lib.es5.d.ts"] };
  return ts.getPreEmitDiagnostics(ts.createProgram([file], options)).map(({ file, start, messageText }) => ({
    reply: file?.getLineAndCharacterOfPosition(start).line,
    text: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
}

test("the stand-in's replies fit GitHub's published schema, and wrong ones do not", () => {
  const wrong = [{ draft: "yes" }, { state: "merged" }, { node_id: undefined }, { invented: 1 }];
  const found = complaints([
    ...wrong.map((more) => [`${API}/pulls/7`, { body: { ...PULL, ...more } }]),
    ...Object.entries(REPLIES).map(([path, body]) => [path, { body }]),
    [`${API}/pulls`, { body: [asListedPull(WIKI_PULL), asListedPull({ ...WIKI_PULL, state: "merged" })] }],
    [`${API}/pulls`, { method: "post", status: 201, body: asGithubPull(WIKI_PULL) }],
    [`${API}/pulls/30`, { method: "patch", body: asGithubPull(WIKI_PULL) }],
    [`${API}/pulls/9`, failure(404, "Not Found")],
    [`${API}/pulls/7/files`, failure(422, "The diff takes too long")],
  ]);
  expect(found).toMatchObject(wrong.map((_, reply) => ({ reply })));
});
