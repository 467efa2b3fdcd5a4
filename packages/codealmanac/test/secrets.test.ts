// Every rule's token, on each way into a run and out of it. The secrets package tests each rule with each spelling.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createFakeHarness } from "@codealmanac/harness-kit";
import { Document, Packer, Paragraph, TextRun } from "docx";
import { PDFDocument } from "pdf-lib";
import { describe, expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { serve } from "../../../test-support/server.js";
import { createProject, failure, PAGES, page } from "../../../test-support/wiki.js";
import { githubToken, keyLines, noise, TOKENS } from "../../secrets/test/made-up.js";
import { createApp } from "../src/index.js";

const SECRETS = [
  ...TOKENS.map(([, label, token]) => [label, token, ""]),
  ["postgres://app:", `${noise(14, "p")}_${noise(14, "q")}`, "@db.example.com"],
];
const KEY = keyLines().with(2, `+${noise(30, "k")}/${noise(32, "l")}`);
const TOKEN = githubToken();

const escaped = (text) => text.replace(/[^\w ]|_/g, "\\$&");
const inside = (open, close) => (token) =>
  token.slice(0, 9) + open + token.slice(9, 14) + close + token.slice(14);
/** A line for each secret in each spelling. */
const linesOf = (spellings) =>
  spellings.flatMap((spell) =>
    SECRETS.map(([label, token, end]) => `Use ${label}${spell(token)}${end} today.`),
  );

const PLAIN = [...linesOf([String]), KEY.join("\n")];
const MARKDOWN = [
  ...linesOf([
    String,
    escaped,
    (token) => `_${token}_`,
    (token) => `**${escaped(token)}**`,
    inside("`", "`"),
  ]),
  KEY.map((line) => `> ${escaped(line)}`).join("  \n"),
];
const HTML = [
  ...linesOf([
    String,
    ...["em", "strong", "code", "del", "a"].flatMap((tag) => [
      (token) => `<${tag}>${token}</${tag}>`,
      inside(`<${tag}>`, `</${tag}>`),
    ]),
    inside("<wbr>", "&shy;"),
    (token) => token.replaceAll("_", "&#95;"),
  ]).map((line) => `<p>${line}</p>`),
  `<p>See <a href="https://example.com/?key%3D${TOKEN.replace("_", "%5F")}">the console</a>.</p>`,
  `<blockquote>${KEY.join("<br>")}</blockquote>`,
];
const markdown = MARKDOWN.join("\n\n");
const html = `<html><body><main>${HTML.join("\n")}</main></body></html>`;

function docx() {
  const styles = [{}, { bold: true }, { italics: true }, { strike: true }];
  const paragraphs = styles.flatMap((style) =>
    SECRETS.map(([label, token, end]) => [
      new TextRun(`Use ${label}${token.slice(0, 9)}`),
      new TextRun({ text: token.slice(9, 14), ...style }),
      new TextRun(`${token.slice(14)}${end} today.`),
    ]),
  );
  const children = [
    ...paragraphs.map((runs) => new Paragraph({ children: runs })),
    ...KEY.map((line) => new Paragraph(line)),
  ];
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}

async function pdf() {
  const document = await PDFDocument.create();
  document.addPage([2000, 1000]).drawText(PLAIN.join("\n"), { x: 20, y: 950, size: 10, lineHeight: 14 });
  return document.save();
}

const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const textsBelow = (dir) =>
  readdirSync(dir, { recursive: true })
    .filter((name) => statSync(join(dir, name)).isFile())
    .map((name) => `${name}\n${readFileSync(join(dir, name), "latin1")}`)
    .join("\n");

const lettersOf = (text) => text.replace(/[^A-Za-z0-9]/g, "").toLowerCase();
/** Stretches of every secret, past the prefix that names its kind. */
const PIECES = [...SECRETS.map(([, token]) => token), ...KEY.slice(1, -2)].flatMap(
  (secret) => lettersOf(secret.slice(14)).match(/.{8}|.{6,}$/g) ?? [],
);
function expectNoSecret(...texts) {
  const letters = lettersOf(texts.join("\n"));
  expect(PIECES.filter((piece) => letters.includes(piece))).toEqual([]);
}

/** A project whose agent does `act`, and by default copies all that it is given into a page and its reply. */
function scene(files = {}, { act, sources } = {}) {
  const repo = createProject({ ".gitignore": "in/\n", ...files });
  const handed = [];
  const result = (request) => {
    const copy = createFolder({}, request.cwd);
    const given = textsBelow(copy.path(".codealmanac-sources"));
    handed.push(given, request.prompt, JSON.stringify(request.sources));
    if (act) return act(copy, request) ?? {};
    const texts = request.sources.map(({ path }) => copy.read(path)).join("\n");
    copy.write({ [`${PAGES}/new.md`]: page("New", `~~~~~~\n${texts}\n~~~~~~`) });
    return { output: texts };
  };
  const app = createApp({ harnessAdapters: [createFakeHarness({ confined: true, result })], sources });
  const ingest = (input, more) => app.workflows.ingest.run({ cwd: repo.dir, inputs: [input], ...more });
  const stored = () => textsBelow(repo.path(".git/codealmanac"));
  return { repo, app, handed, ingest, stored };
}

describe("a source's secrets reach neither the agent, the records nor the commit", () => {
  const file = (name, make) => async (repo) => {
    repo.write({ [`in/${name}`]: await make() });
    return `in/${name}`;
  };
  const served = (type, make) => async () => {
    const body = await make();
    return `${await serve((_, response) => response.writeHead(200, { "content-type": type }).end(body))}/page`;
  };
  const committed = (input) => (repo) => {
    repo.commit({ "keys.md": `${markdown}\n` }, `Add keys\n\n${PLAIN.join("\n")}`);
    return input;
  };
  const transcript = (records) => (repo) =>
    `transcript:${createFolder({ "a.jsonl": jsonl(records(repo.dir)) }).path("a.jsonl")}`;
  const pasted = `${markdown}\n\n${JSON.stringify(`\n${PLAIN.join("\n")}`)}`;
  const reader = {
    name: "tickets",
    read: async (input, { warn }) => {
      if (input !== "ticket:1") return undefined;
      warn({ code: "input-skipped", message: `left out ${escaped(TOKEN)}` });
      return [
        {
          label: `Leak of _${TOKEN}_`,
          text: html,
          origin: { type: "web", url: `https://example.com/%20${TOKEN}` },
        },
      ];
    },
  };
  const inDocx = SECRETS.length * 4 + 1;

  test.each([
    ["text", PLAIN.length, file("a.txt", () => PLAIN.join("\n"))],
    ["UTF-16", PLAIN.length, file("a.txt", () => Buffer.from(`\uFEFF${PLAIN.join("\r\n")}`, "utf16le"))],
    ["JSON", PLAIN.length, file("a.json", () => JSON.stringify(PLAIN.join("\n")))],
    ["Markdown", MARKDOWN.length, file("a.md", () => markdown)],
    ["a file's name", 0, file(`${TOKEN}.md`, () => "A note.")],
    ["HTML", HTML.length, file("a.html", () => html)],
    ["docx", inDocx, file("a.docx", docx)],
    ["PDF", PLAIN.length, file("a.pdf", pdf)],
    ["a web page", HTML.length, served("text/html", () => html)],
    ["a served PDF", PLAIN.length, served("application/pdf", pdf)],
    [
      "an address",
      0,
      async () => `${await served("text/plain", () => "A note.")()}/${TOKEN.replace("_", "%5F")}`,
    ],
    ["stdin", MARKDOWN.length, () => "-"],
    ["a diff", MARKDOWN.length, (repo) => repo.write({ "keys.md": markdown }) ?? "git:diff"],
    ["a commit", MARKDOWN.length + PLAIN.length, committed("git:commit:HEAD")],
    ["a range", MARKDOWN.length + PLAIN.length, committed("git:range:HEAD~1..")],
    [
      "Claude Code's conversation",
      MARKDOWN.length + PLAIN.length,
      transcript((cwd) => [{ type: "user", message: { content: pasted }, cwd, sessionId: "s1" }]),
    ],
    [
      "Codex's conversation",
      MARKDOWN.length + PLAIN.length,
      transcript((cwd) => [
        { type: "session_meta", payload: { id: "s1", cwd } },
        { type: "event_msg", payload: { type: "user_message", message: pasted } },
      ]),
    ],
    ["a reader of the user's", HTML.length, () => "ticket:1"],
  ])("%s", async (_, count, prepare) => {
    const { repo, ingest, handed, stored } = scene({}, { sources: [reader] });
    const heard = [];
    const onProgress = (message) => heard.push(message);
    const run = await ingest(await prepare(repo), { stdin: markdown, commit: true, onProgress });
    expectNoSecret(...handed, ...heard, JSON.stringify(run), stored(), repo.git("show", run.commit));
    expect(repo.read(`${PAGES}/new.md`).split("‹redacted-").length - 1).toBeGreaterThanOrEqual(count);
    expect(run.warnings.some(({ code }) => code === "secret-redacted")).toBe(count > 0);
  });
});

test("a file's name leaves no part of its secret in the source's id", async () => {
  const { ingest, handed } = scene({ [`in/${TOKEN}.md`]: "A note." });
  await ingest(`in/${TOKEN}.md`);
  expect(handed.join()).toMatch(/"id":"in-redacted-github-token-md-\w{6}"/);
});

test("an input that cannot be read is named without its secret", async () => {
  const url = await serve((_, response) => response.writeHead(404).end());
  const error = await failure(scene().ingest(`${url}/${TOKEN}`));
  expect(error).toMatchObject({ code: "input-unreadable", message: expect.stringContaining("/‹redacted-") });
  expectNoSecret(error.stack, error.hint, String(error.cause));
});

test("guidance, and all that the agent says, are redacted", async () => {
  const act = (_, { onProgress }) => {
    onProgress(markdown);
    return {
      status: "failed",
      output: markdown,
      hint: markdown,
      warnings: [{ code: "x", message: markdown }],
    };
  };
  const { ingest, handed, stored } = scene({}, { act });
  const heard = [];
  const error = await failure(
    ingest("note.md", { guidance: markdown, onProgress: (said) => heard.push(said) }),
  );
  expect(error.code).toBe("harness-failed");
  expectNoSecret(...handed, ...heard, error.message, JSON.stringify(error), stored());
});

test("build hands over no secret of a commit's message", async () => {
  const { repo, app, handed, stored } = scene({}, { act: () => ({ status: "failed", output: "Enough." }) });
  for (const line of PLAIN) repo.commit({}, `Rotate a key\n\n${escaped(line)}`);
  await failure(app.workflows.build.run({ cwd: repo.dir, force: true }));
  expect(handed.join().split("redacted-").length).toBeGreaterThan(PLAIN.length);
  expectNoSecret(...handed, stored());
});

test("a correction with an escaped secret is refused", async () => {
  const { repo, app } = scene();
  const error = await failure(
    app.workflows.correct.run({ cwd: repo.dir, page: "billing", text: `Use _${escaped(TOKEN)}_` }),
  );
  expect(error.code).toBe("secret-found");
});

test.each([
  ["a page's body", { [`${PAGES}/a.md`]: page("A", `${markdown}\n\n${HTML.join("\n\n")}`) }],
  ["frontmatter", { [`${PAGES}/a.md`]: page("A", "Text.", `summary: "${TOKEN.replace("_", "\\x5F")}"\n`) }],
  ["a page's name", { [`${PAGES}/_${TOKEN}_.md`]: page("A") }],
  ["topics.yaml", { ".almanac/topics.yaml": `topics:\n  - slug: a\n    description: Use _${TOKEN}_\n` }],
])("a secret that the agent writes in %s fails the run, and never lands", async (_, files) => {
  const { repo, app, ingest, stored } = scene({}, { act: (copy) => copy.write(files) });
  const error = await failure(ingest("note.md"));
  expect(error.code).toBe("secret-found");
  const { diff } = await app.runs.diff({ cwd: repo.dir });
  expect(diff).toContain("‹redacted-");
  expectNoSecret(error.message, JSON.stringify(error), diff, stored(), textsBelow(repo.path(".almanac")));
});

test("one fingerprint allows a token from its source to its page, until it is withdrawn", async () => {
  const act = (copy, { sources }) =>
    copy.write({ [`${PAGES}/a.md`]: page("A", `${copy.read(sources[0].path)}\n\n_${TOKEN}_`) });
  const { repo, ingest, handed } = scene({ "in/a.html": `<p>Use ${TOKEN}</p>` }, { act });
  const { run } = await failure(ingest("in/a.html"));
  const allowSecrets = [/github-token, (\w+)/.exec(run.warnings[0].message)[1]];
  expect(await ingest("in/a.html", { allowSecrets })).toMatchObject({ status: "done", warnings: [] });
  expect(repo.read(`${PAGES}/a.md`).split(TOKEN.slice(4))).toHaveLength(3);

  handed.length = 0;
  repo.write({ "in/a.html": "<p>It is rotated.</p>" });
  await ingest("in/a.html", { dryRun: true });
  expect(handed[0]).toContain(".previous");
  expectNoSecret(handed[0]);
});

describe("export", () => {
  const LONG = `sk-ant-oat01-${noise(95)}`;
  const FILES = {
    "src/keys.ts": `export const MAX = 5;\n/*\n${PLAIN.join("\n")}\n*/\nexport const last = 1;\n`,
    "logo.svg": `<svg xmlns="http://www.w3.org/2000/svg"><text>${TOKEN}</text></svg>`,
    ".almanac/topics.yaml": `topics:\n  - slug: keys\n    description: Use _${TOKEN}_\n`,
    [`${PAGES}/keys.md`]: page(
      `Keys ${TOKEN}`,
      `${"Word ".repeat(30)}\`MAX\` is 5 for ${"x ".repeat(30)}${LONG}\n\n## ${TOKEN}\n\n![logo](../../logo.svg) [[${TOKEN}-]]\n\n${markdown}`,
      "files: [src/keys.ts, src/retry.ts]\n",
    ),
    [`${PAGES}/${TOKEN}.md`]: "A page without a title. See [[keys]].\n",
  };

  test("writes no secret, and names each file that held one", async () => {
    const repo = createProject(FILES);
    repo.commit({ "src/keys.ts": FILES["src/keys.ts"].replace("5", "3") }, `Use ${TOKEN}`);
    const site = createFolder();
    const { json, stderr } = await cli(repo.dir, ["export", site.dir, "--json"]);
    const data = textsBelow(site.path("data"));
    const image = Buffer.from(/base64,([\w+/=]+)/.exec(data)[1], "base64").toString();
    expectNoSecret(data, image, JSON.stringify(json), stderr);
    for (const kept of ["MAX changed from 5 to 3", "A page without a title", "last"])
      expect(data).toContain(kept);
    expect(image).toContain("<text>‹redacted-github-token›</text>");
    expect(json.warnings.map(({ code, message }) => `${code} ${message.split(":")[0]}`).sort()).toEqual(
      [
        `${PAGES}/keys.md`,
        `${PAGES}/‹redacted-github-token›.md`,
        ".almanac/topics.yaml",
        "logo.svg",
        "src/keys.ts",
      ].map((path) => `secret-redacted redacted from ${path}`),
    );
    expect((await cli(repo.dir, ["export", site.dir])).stderr).toContain(
      "redacted from src/keys.ts: line 3 (github-token, ",
    );
  });

  test("names a cited page once for a secret in its name, and embeds a bitmap", async () => {
    const named = `${PAGES}/${TOKEN}.md`;
    const repo = createProject({
      [named]: "Text.\n",
      "p.bmp": "BM",
      [`${PAGES}/a.md`]: page("A", "![p](../../p.bmp)", `files: [${named}]\n`),
    });
    const site = createFolder();
    const { json } = await cli(repo.dir, ["export", site.dir, "--json"]);
    expect(json.warnings.filter(({ message }) => message.includes("its name"))).toHaveLength(1);
    expect(textsBelow(site.path("data"))).toContain("data:image/bmp;base64,Qk0=");
  });

  test("keeps what the config allows, and redacts all when the config is broken", async () => {
    const repo = createProject({
      "a.ts": `"${TOKEN}"`,
      [`${PAGES}/a.md`]: page("A", "Text.", "files: [a.ts]\n"),
    });
    const site = createFolder();
    const exported = async () => (await cli(repo.dir, ["export", site.dir, "--json"])).json.warnings;
    const [, fingerprint] = /github-token, (\w+)/.exec((await exported())[0].message);
    repo.write({ ".almanac/config.json": JSON.stringify({ allowSecrets: [fingerprint] }) });
    expect(await exported()).toEqual([]);
    expect(textsBelow(site.path("data"))).toContain(TOKEN);
    repo.write({ ".almanac/config.json": "{" });
    expect(await exported()).toMatchObject([{ code: "ignored-setting" }, { code: "secret-redacted" }]);
  });
});
