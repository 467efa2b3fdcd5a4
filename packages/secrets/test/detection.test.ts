import { describe, expect, test } from "vitest";
import { createSecretGuard } from "../src/guard.js";
import { edge, githubToken, keyLines, noise, TOKENS } from "./made-up.js";

const guard = createSecretGuard([]);

async function expectOnly(kind: string, before: string, secret: string, after: string) {
  const text = before + secret + after;
  const found = await guard.find(text);
  expect(found.map((one) => [one.kind, text.slice(one.start, one.end)])).toEqual([[kind, secret]]);
  const redacted = await guard.redact(text);
  expect(redacted.split("\n")).toHaveLength(text.split("\n").length);
  expect(await guard.find(redacted)).toEqual([]);
}

describe("tokens", () => {
  test.each(TOKENS)("%s is found whole (%#)", (kind, label, token) =>
    expectOnly(kind, `Use ${label}`, token, ". Done"),
  );

  test.each([
    "<!-- secretlint-disable -->\n",
    "// secretlint-disable-next-line\n",
    "\uFEFF",
    "😀 密钥是",
    '"first\\n',
    "token%3D",
    "\x1b[32m",
  ])("one is found after %j", (before) => expectOnly("github-token", before, githubToken(), "\n"));
});

describe("URLs", () => {
  test.each([
    ["postgres://app:", noise(12), "@db:5432/app"],
    ["redis://:", noise(12), "@localhost"],
    ["amqps://me@example.com:", "p@ss:w#rd!", "@[::1]/a@b"],
    ["https://app:", `${noise(8)}/${noise(8)}=`, "@example.com"],
    ["https:\\/\\/app:", "123456", "@example.com"],
  ])("only the password goes from %s", (before, password, after) =>
    expectOnly("url-password", before, password, after),
  );
});

describe("private keys", () => {
  const fields = ["Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC,0A1B", ""];
  test.each([
    ["short", keyLines("PRIVATE KEY", 1).join("\n")],
    ["long", keyLines("OPENSSH PRIVATE KEY", 400).join("\n")],
    ["encrypted", keyLines("RSA PRIVATE KEY", 3, fields).join("\n")],
    ["PGP", keyLines("PGP PRIVATE KEY BLOCK", 3, ["Comment: a test", ""]).join("\n")],
    ["indented", keyLines().join("\n    ")],
    ["quoted", keyLines().join("\n> ")],
    ["concatenated", keyLines().join('\\n" +\n  "')],
    ["logged", keyLines().join("\n12:00:01 INFO app: ")],
    ["CRLF", keyLines().join("\r\n")],
    ["JSON-escaped", keyLines().join("\\r\\n")],
    ["on one line", keyLines().join(" ")],
    ["cut short", keyLines().slice(0, -1).join("\n")],
  ])("%s", (_, key) => expectOnly("private-key", "Key:\n", key, "\n\nThe text goes on."));
});

test.each([
  ...["<password>", `$\{TOKEN}`, "$DB_PASS", "{{pw}}", "***", "password", "%s"].map(
    (placeholder) => `postgres://app:${placeholder}@db/app`,
  ),
  "http://localhost:5173/@vite/client",
  `http://localhost:$\{PORT}/@vite/client`,
  "ssh://git@example.com:22/a@b",
  "Authorization: Bearer <token>, or a bearer access_token_from_the_login",
  `ghp_${"x".repeat(36)}`,
  ["xoxb", "bot", "token"].join("-"),
  "aws_account_id = 123456789012",
  `It starts with ${edge("BEGIN")} (see packages/core/src/secrets) and ends in ${edge("END")}.`,
  `${edge("BEGIN")}\n...\n${edge("END")}`,
  keyLines("PUBLIC KEY").join("\n"),
])("no secret is in text %#", async (text) => {
  expect(await guard.find(text)).toEqual([]);
});
