import { AlmanacError } from "@codealmanac/core";
import { expect, test } from "vitest";
import { parseGitAddress } from "../src/git/address.js";
import { parseGithubAddress, parseGithubLink } from "../src/github/address.js";

function cases(seed, make) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (items) => items[below(items.length)];
  const some = (items) => Array.from({ length: 1 + below(3) }, () => pick(items)).join("");
  return Array.from({ length: 3000 }, () => make({ below, pick, some }));
}

/** The inputs that parse, with their results. Every other one must be a usage error. */
function accepted(inputs, parse) {
  const results = inputs.flatMap((input) => {
    try {
      return [[input, parse(input)]];
    } catch (error) {
      expect(error instanceof AlmanacError && error.code, input).toBe("usage");
      return [];
    }
  });
  expect(results.length).toBeGreaterThan(20);
  expect(results.length).toBeLessThan(inputs.length);
  return results;
}

const REVISION = ["HEAD", "v1.2", "~3", "^", "@{1 day ago}", "origin/", "--all", ":/fix", "é", "$(x)"];

test("any revision comes back as it was given", () => {
  for (const [from, to] of cases(1, ({ some }) => [some(REVISION), some(REVISION)])) {
    expect(parseGitAddress(`git:commit:${from}`)).toEqual({ kind: "commit", revision: from });
    expect(parseGitAddress(`git:range:${from}..${to}`)).toEqual({ kind: "range", from, to });
  }
});

test("a Git address is refused, or its revisions are single and printable", () => {
  const inputs = cases(
    2,
    ({ pick, some }) =>
      `git:${pick(["commit:", "range:", "diff", ""])}${some(["a", "b", ".", "..", "\n", "\0", ""])}`,
  );
  for (const [input, { kind, staged, ...revisions }] of accepted(inputs, parseGitAddress)) {
    if (kind === "diff") expect([input, staged]).toEqual(["git:diff", false]);
    for (const revision of Object.values(revisions)) expect(revision).toMatch(/^(?!.*\.\.)[.\w]+$/);
  }
});

test("a GitHub number is refused, or is the positive integer that was written", () => {
  const inputs = cases(
    3,
    ({ some }) => `github:pr:${some(["1", "0", "42", "-", "e", ".", " ", "\n", "--web"])}`,
  );
  for (const [input, { number }] of accepted(inputs, parseGithubAddress)) {
    expect(`github:pr:${number}`).toBe(input);
    expect(Number.isInteger(number) && number > 0).toBe(true);
  }
});

test("a GitHub URL is passed over, or names its own host and a plain repository", () => {
  const hosts = ["github.com", "WWW.GitHub.com", "git.test", "github.com.test", "me@github.com"];
  const names = ["a", "b", "c", "-", ".", "..", "%2f", "?", "{repo}"];
  const inputs = cases(4, ({ pick, some }) => {
    const tail = pick(["", "/files", "#top", "?w=1", "x"]);
    return `https://${pick(hosts)}/${some(names)}/${some(names)}/${pick(["pull", "issues"])}/7${tail}`;
  });
  const links = inputs.map((input) => [input, parseGithubLink(input)]).filter(([, link]) => link);
  expect(links.length).toBeGreaterThan(20);
  expect(links.length).toBeLessThan(inputs.length);
  for (const [input, { kind, number, repository }] of links) {
    const { host, pathname, username } = new URL(input);
    expect([host.replace("www.", ""), username]).toEqual([repository.host, ""]);
    expect(pathname.replace("/files", "")).toBe(
      `/${repository.name}/${kind === "pr" ? "pull" : "issues"}/${number}`,
    );
  }
});
