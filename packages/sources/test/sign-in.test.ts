import { expect, test } from "vitest";
import { serve } from "../../../test-support/server.js";
import { createSourceReaders } from "../src/index.js";

const FORM = '<form><p>Welcome back.</p><input name="user"><input type="password"></form>';
const html = (title, body) => `<html><head><title>${title}</title></head><body>${body}</body></html>`;

/** Reads `path` on a site that redirects it to `target`, where it serves `page`. */
async function read(path, target, page) {
  const site = await serve((request, response) =>
    request.url === target
      ? response.writeHead(200, { "content-type": "text/html" }).end(page)
      : response.writeHead(302, { location: target }).end(),
  );
  const web = createSourceReaders().find(({ name }) => name === "web");
  return (await web.read(site + path, { warn() {} }))[0].text;
}

test.each([
  [
    "/a/b/pull/7",
    "/login?return_to=%2Fa",
    html("GitHub", "<p>Continue with your provider.</p>"),
    "gh auth login",
  ],
  ["/a/b/-/merge_requests/7", "/users/sign_in", html("GitLab", FORM), "browser"],
  ["/display/ADR", "/login.action", html("Wiki", FORM), "browser"],
  ["/doc", "/oauth2/v2.0/authorize", html("Wait", "<p>One moment.</p>"), "browser"],
  ["/doc", "/doc", html("Sign in to Acme", FORM), "browser"],
  ["/doc", "/gate", html("Acme", `<h1>Please log in</h1>${FORM}`), "browser"],
])("%s is refused when %s answers with a sign-in page", async (path, target, page, hint) => {
  await expect(read(path, target, page)).rejects.toMatchObject({
    code: "input-unreadable",
    message: expect.stringContaining("needs a login"),
    hint: expect.stringContaining(hint),
  });
});

test.each([
  ["a note about logins", "/docs/login", "/docs/login/", html("Login", "<p>We chose tokens.</p>")],
  ["a post beside a form", "/post", "/post/", html("Tokens", `<p>We chose tokens.</p>${FORM}`)],
  [
    "a moved article",
    "/old",
    "/docs/sso",
    html("Sign in", `<p>${"We chose tokens. ".repeat(200)}</p>${FORM}`),
  ],
])("%s is read", async (_, path, target, page) => {
  expect(await read(path, target, page)).toContain("We chose tokens.");
});
