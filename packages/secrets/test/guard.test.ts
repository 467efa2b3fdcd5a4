import { expect, test } from "vitest";
import { parse } from "yaml";
import { createSecretGuard, redactSecrets } from "../src/guard.js";
import { githubToken, keyLines } from "./made-up.js";

const guard = createSecretGuard([]);
const [first, second] = [githubToken("a"), githubToken("b")];
const text = `${first}\r\n\nThen ${second} and ${first}\n`;
const mark = "‹redacted-github-token›";

test("a secret has its line, and a fingerprint that depends on its text alone", async () => {
  const found = await guard.find(text);
  expect(found.map((secret) => secret.line)).toEqual([1, 3, 3]);
  const [a, b, again] = found.map((secret) => secret.fingerprint);
  expect(a).toMatch(/^[0-9a-f]{12}$/);
  expect(again).toBe(a);
  expect(b).not.toBe(a);
});

test("an allowed secret is neither found nor redacted", async () => {
  const lenient = createSecretGuard((await guard.find(first)).map((one) => one.fingerprint));
  expect(await lenient.find(text)).toHaveLength(1);
  expect(await lenient.redact(text)).toBe(text.replace(second, mark));
});

test("redactSecrets replaces just the given secrets, in any order", async () => {
  const found = await guard.find(text);
  expect(redactSecrets(text, found.slice(1).reverse())).toBe(`${first}\r\n\nThen ${mark} and ${mark}\n`);
});

test("overlapping matches are one secret", async () => {
  const url = `https://app:pre-${first}-post@example.com/a`;
  expect(await guard.redact(url)).toBe("https://app:‹redacted-url-password›@example.com/a");
});

test("redacted YAML keeps its shape", async () => {
  const key = keyLines().join("\n  ");
  const yaml = `a: ${first}\nb: [${first}, x]\nc: |-\n  ${key}\n  more\nd: "${key}"\n`;
  expect(parse(await guard.redact(yaml))).toEqual({
    a: mark,
    b: [mark, "x"],
    c: expect.stringMatching(/^‹redacted-private-key›\s+more$/),
    d: expect.stringMatching(/^‹redacted-private-key›\s+$/),
  });
});

test("a scan leaves no profiler marks behind", async () => {
  const before = performance.getEntriesByType("mark").length;
  await guard.find(text);
  expect(performance.getEntriesByType("mark")).toHaveLength(before);
});
