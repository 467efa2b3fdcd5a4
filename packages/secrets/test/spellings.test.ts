import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { createSecretGuard } from "../src/guard.js";
import { edge, githubToken, keyLines, noise, TOKENS } from "./made-up.js";

const guard = createSecretGuard([]);
const sha = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12);
const hexOf = (sign) => sign.charCodeAt(0).toString(16).padStart(2, "0");
const signs = (spell) => (text) => text.replace(/[^A-Za-z0-9 ]/g, spell);
const escaped = signs((sign) => `\\${sign}`);
const split = (between) => (text) => text.replace(/.{7}(?=.)/g, (part) => part + between);
const inner =
  (open, close, spell = String) =>
  (text) =>
    spell(text.slice(0, 9)) + open + spell(text.slice(9, 14)) + close + spell(text.slice(14));

/** What stands before a token, how the token is spelled, and what stands after it. */
const SPELLINGS = {
  "Markdown escapes": ["", escaped, ""],
  "Markdown escapes in JSON": ["", (text) => escaped(text).replaceAll("\\", "\\\\"), ""],
  italics: ["_", String, "_"],
  "bold, with underscores": ["__", String, "__"],
  "italics and escapes": ["_", escaped, "_"],
  "escaped underscores around it": ["\\_", escaped, "\\_"],
  "italics that began earlier": ["", String, "_"],
  bold: ["**", String, "**"],
  "bold italics": ["**_", escaped, "_**"],
  "struck out": ["~~", String, "~~"],
  code: ["`", String, "`"],
  "a tag": ['<code class="k">', String, "</code>"],
  "a link's text": ["[", escaped, "](https://example.com)"],
  "bold inside": ["", inner("**", "**"), ""],
  "code inside": ["", inner("`", "`"), ""],
  "struck out inside": ["", inner("~~", "~~"), ""],
  "a link inside": ["", inner("[", "](https://example.com/a)"), ""],
  "a span inside": ["", inner('<span style="color: red">', "</span>"), ""],
  "colours inside": ["", inner("\x1b[01;31m\x1b[K", "\x1b[m\x1b[K"), ""],
  "word breaks": ["", split("<wbr>"), ""],
  comments: ["", split("<!-- -->"), ""],
  "comments with words": ["", split("<!-- a > b -->"), ""],
  "a link by reference inside": ["", inner("[", "][r]"), ""],
  "a highlight inside": ["", inner("==", "=="), ""],
  "a wiki link": ["[[", String, "]]"],
  "a wiki link inside": ["", inner("[[", "]]"), ""],
  "a wiki link's text inside": ["", inner("[[page|", "]]"), ""],
  "Word's runs": ["", split("</w:t></w:r><w:r><w:rPr><w:b/></w:rPr><w:t>"), ""],
  "decimal entities": ["", signs((sign) => `&#${sign.charCodeAt(0)};`), ""],
  "hex entities, escaped twice": ["", signs((sign) => `&amp;#x${hexOf(sign)};`), ""],
  "named entities": ["", (text) => split("&shy;")(text).replaceAll("_", "&lowbar;"), ""],
  "percent-encoding": ["", signs((sign) => `%${hexOf(sign)}`), ""],
  "percent-encoding, twice": ["", signs((sign) => `%25${hexOf(sign).toUpperCase()}`), ""],
  "JSON escapes": ["", signs((sign) => `\\u00${hexOf(sign)}`), ""],
  "zero-width spaces": ["", split("\u200b"), ""],
  "encoded zero-width spaces": ["", split("%E2%80%8B"), ""],
  "soft hyphens": ["", split("\u00ad"), ""],
  "hyphens that do not break": ["", (text) => text.replaceAll("-", "\u2011"), ""],
};

describe.each(Object.entries(SPELLINGS))("with %s", (_, [open, spell, close]) => {
  test.each(TOKENS)("%s (%#) goes whole, and keeps its fingerprint", async (kind, given, token) => {
    const label = kind === "jwt" ? "" : given;
    const text = `😀 First \\* line\nUse ${label}${open}${spell(token)}${close} today`;
    expect(await guard.find(text)).toMatchObject([{ kind, line: 2, fingerprint: sha(token) }]);
    // A mark that could be the token's first or last letter goes with it.
    expect((await guard.redact(text)).replace(/›\\?[_~]*/, "›").replace(/\\?[_~]*‹/, "‹")).toBe(
      `😀 First \\* line\nUse ${label}${open.replace(/\\?[_~]*$/, "")}‹redacted-${kind}›${close.replace(/^\\?[_~]*/, "")} today`,
    );
    expect(await createSecretGuard([sha(token)]).find(text)).toEqual([]);
  });
});

test.each(TOKENS)(
  "%s (%#) goes whole when a converter wrote italics inside it",
  async (kind, label, token) => {
    const spelled = inner("_", "_", (text) => text.replaceAll("_", "\\_"))(token);
    expect(await guard.redact(`Use ${label}${spelled} today`)).toBe(`Use ${label}‹redacted-${kind}› today`);
  },
);

test.each([
  ["aws\\_secret\\_access\\_key = ", noise(40), ""],
  ["| **Secret access key** | `", noise(40), "` |"],
  ["<td>SecretAccessKey</td><td>", noise(40), "</td>"],
  ["//example.com/:\\_authToken=", noise(36), ""],
  ["**Bearer**&nbsp;", noise(32), ""],
  ["[a](https://example.com/?auth=Bearer%20", noise(32), ")"],
  ["https://example.com/?next=postgres%3A%2F%2Fapp%3A", noise(12), "%40db%2Fapp"],
  ["postgres\\://app:", `${noise(6)}\\_${noise(6, "a")}`, "@db"],
  ["postgres://app:", noise(12), "&#64;db"],
  ["postgres://app:`", noise(12), "`@db"],
  ["pages/_", `npm_${noise(36)}`, "_.md"],
  ["old_", githubToken(), "_notes.md"],
  ['"one\\\\n', escaped(githubToken()), '\\\\ntwo"'],
])("a secret is found after %s", async (before, secret, after) => {
  const text = before + secret + after;
  expect((await guard.find(text)).map(({ start, end }) => text.slice(start, end))).toEqual([secret]);
});

describe("a private key", () => {
  const lines = keyLines().with(2, `+${noise(30)}/${noise(32, "a")}`);
  const each = (spell) => (own) => own.map(spell).join("\n");
  const LAYOUTS = {
    "a quotation": each((line) => `> > ${line}`),
    "a list": each((line) => `- ${line}`),
    "a numbered list": each((line, at) => `${at + 1}. ${line}`),
    "a table": each((line) => `| ${line} |`),
    "lines of code": each((line) => `\`${line}\``),
    "added lines": each((line) => `+${line}`),
    "added and indented lines": each((line) => `+    ${line}`),
    "removed lines": each((line) => `-${line}`),
    "hard breaks of spaces": (own) => own.map(escaped).join("  \n"),
    "hard breaks of backslashes": (own) => own.join("\\\n"),
    "hard breaks of HTML": (own) => own.join("<br />"),
    paragraphs: (own) => own.map(escaped).join("\n\n"),
    entities: (own) => signs((sign) => `&#${sign.charCodeAt(0)};`)(own.join("\n")).replaceAll(" ", "&nbsp;"),
    "a URL": (own) => encodeURIComponent(own.join("\n")),
    "JSON in JSON": (own) => JSON.stringify(JSON.stringify(own.join("\n"))),
    "dashes for hyphens": (own) => own.join("\n").replaceAll("-----", "—–"),
  };

  test.each(Object.entries(LAYOUTS))("in %s goes whole, and keeps its fingerprint", async (_, layout) => {
    for (const own of [lines, lines.slice(0, -1), lines.with(-2, "QwAB")]) {
      const text = `Key:\n\n${layout(own)}\n\nThe text goes on.`;
      const fingerprint = sha(own.join("\n"));
      expect(await guard.find(text)).toMatchObject([{ kind: "private-key", line: 3, fingerprint }]);
      const redacted = await guard.redact(text);
      expect(redacted).toMatch(/^Key:[\W\d]+‹redacted-private-key›\W+The text goes on\.$/);
      expect(redacted.split("\n")).toHaveLength(text.split("\n").length);
      expect(await createSecretGuard([fingerprint]).find(text)).toEqual([]);
    }
  });
});

test.each([
  ["", keyLines().join("\n    "), ""],
  ["postgres://app:", `${noise(6)}%40*${noise(6, "a")}`, "@db"],
  ["", `glpat-${noise(20)}_`, ""],
])("the fingerprint of a secret as it is written allows it too (%#)", async (before, secret, after) => {
  expect(await guard.find(before + secret + after)).toHaveLength(1);
  expect(await createSecretGuard([sha(secret)]).find(before + secret + after)).toEqual([]);
});

test("an allowed token excuses neither its neighbour nor a password around it", async () => {
  const [allowed, other] = ["a", "b"].map((seed) => `glpat-${noise(20, seed)}`);
  const lenient = createSecretGuard([sha(allowed)]);
  expect(await lenient.redact(`**${allowed}**${escaped(other)}`)).toBe(
    `**${allowed}**‹redacted-gitlab-token›`,
  );
  expect(await lenient.redact(`https://app:pre.${allowed}.post&#64;db`)).toBe(
    "https://app:‹redacted-url-password›&#64;db",
  );
});

test.each([
  ...["\\*\\*\\*", "&lt;password&gt;", "\\[YOUR-PASSWORD\\]", "your\\_password", "$DB\\_PASS"].map(
    (placeholder) => `postgres://app:${placeholder}@db/app`,
  ),
  "It sends a Bearer `getOAuth2AccessTokenForUser` returns.",
  "See the bearer `src/auth/v2/token-store.ts`, or Bearer **SERVICE_ACCOUNT_TOKEN_V2**.",
  "Bearer YOUR_TOKEN_12345678901234567890",
  "ASIA_PACIFIC_SOUTHEAST",
  `_ghp\\_${"x".repeat(36)}_`,
  `| \`${edge("BEGIN")}\` | The first line |\n| \`${edge("END")}\` | The last line |`,
])("no secret is in %s", async (text) => {
  expect(await guard.find(text)).toEqual([]);
});

// A search that is quadratic in any of these would take hours.
test.each([
  "_",
  "\\",
  "[",
  "](",
  "<a ",
  "<!--",
  "[[",
  "][",
  "=",
  "&amp;",
  "%25",
  "a_",
  "\\_",
  "—",
  "\x1b[1",
  "\u200b",
])("a token is found after half a megabyte of %j", async (filler) => {
  const before = `${filler.repeat(500_000 / filler.length)}a `;
  expect(await guard.find(before + escaped(githubToken()))).toMatchObject([{ start: before.length }]);
});

describe("a token that a page's layout has broken or joined", () => {
  const wrap = (text, width) => text.replace(new RegExp(`.{${width}}(?=.)`, "g"), "$&\n");

  test.each(TOKENS.filter(([, , token]) => token.length > 60))(
    "%s is found across lines",
    async (kind, label, token) => {
      const broken = wrap(token, 36);
      expect(await guard.redact(`Use\n${label}${broken} today.\nWe agreed.`)).toBe(
        `Use\n${label}‹redacted-${kind}›${broken.replace(/./g, "")} today.\nWe agreed.`,
      );
    },
  );

  test("is found after a break at its hyphen, under its own fingerprint", async () => {
    const found = await guard.find(`Our key is sk-proj-\n${noise(120)}\nOur plan`);
    expect(found.map(({ fingerprint }) => fingerprint)).toEqual([sha(`sk-proj-${noise(120)}`)]);
  });

  test.each(["We agreed.", "OK", "S3_BUCKET=logs", "src/billing/retry.ts", "2026-01-01", "- a"])(
    "leaves the next line, %s",
    async (next) => {
      expect(await guard.redact(`sk_live_${noise(24)}\n${next}`)).toBe(`‹redacted-stripe-token›\n${next}`);
    },
  );

  test("is not joined to a token on the next line", async () => {
    expect(await guard.find(`sk_live_${noise(24)}\nsk_live_${noise(24, "b")}`)).toHaveLength(2);
  });

  test("is found straight after its label", async () => {
    expect(await guard.redact(`Token${githubToken()} Keysk-proj-${noise(120)}`)).toBe(
      "Token‹redacted-github-token› Key‹redacted-openai-token›",
    );
  });

  test("is found around a link whose target has brackets", async () => {
    const text = inner("[", "](https://example.com/a_\\(b\\))")(githubToken());
    expect(await guard.redact(text)).toBe("‹redacted-github-token›");
  });
});

test.each(TOKENS)("%s (%#) is found before lowered text", async (_, label, token) => {
  expect(await guard.redact(`${label}${token}_2`)).not.toContain(token.slice(-12));
});

test.each(TOKENS.filter(([, label]) => label === ""))(
  "%s (%#) is found straight after a word",
  async (_, __, token) => {
    expect(await guard.redact(`Token${token}`)).not.toContain(token.slice(-12));
  },
);

test.each(TOKENS)("%s (%#) is found in a highlight, a wiki link or a comment", async (_, label, token) => {
  for (const text of [
    `${label}==${token}==`,
    `==${label}${token}==`,
    `Use==${label}${token}==now`,
    `[[a|${label}${token}]]`,
    `[[${label}${token}|the key]]`,
    `<!-- ${label}${inner("**", "**")(token)} -->`,
  ]) {
    const redacted = await guard.redact(text);
    for (const piece of [token.slice(8, 18), token.slice(-12)]) expect(redacted).not.toContain(piece);
  }
});
