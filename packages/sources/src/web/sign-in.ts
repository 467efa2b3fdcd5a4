import { AlmanacError } from "@codealmanac/core";

/** A page with more text than this has something to say, whatever form it also holds. */
const MOST_CHARACTERS = 2000;
const SIGN_IN_PATH = /(?:^|[/._-])(?:(?:sign|log)[_-]?[io]n|sso|saml2?|authorize|sessions?\/new)(?:$|[/.])/i;
const SIGN_IN_TITLE = /<(?:title|h1)\b[^<>]*>[^<]{0,200}\b(?:sign|log)[ -]?[io]n\b/i;
const PASSWORD_FIELD = /<input\b[^<>]*\btype\s*=\s*["']?password\b/i;

interface FetchedPage {
  asked: URL;
  /** Where the redirects ended. */
  reached: URL;
  html: string;
  /** The text that the agent would get. */
  article: string;
}

/** A site answers a stranger with its sign-in page and a status of 200, which must not pass for the page asked for. */
export function refuseSignInPage(label: string, { asked, reached, html, article }: FetchedPage): void {
  if (article.length > MOST_CHARACTERS) return;
  const wasSentToSignIn = SIGN_IN_PATH.test(reached.pathname) && !SIGN_IN_PATH.test(asked.pathname);
  if (!wasSentToSignIn && !(PASSWORD_FIELD.test(html) && SIGN_IN_TITLE.test(html))) return;
  const forGithub = /\/(?:pull|issues)\/\d/.test(asked.pathname)
    ? ` For GitHub Enterprise, run \`gh auth login --hostname ${asked.hostname}\` and try again.`
    : "";
  throw new AlmanacError("input-unreadable", `${label} needs a login: it answers with a sign-in page`, {
    hint: `Save the page from a browser, and ingest the file.${forGithub}`,
  });
}
