import { unescaped } from "./escapes.js";
import type { Match } from "./match.js";
import { rawReading } from "./rewrite.js";

// People paste passwords unescaped: one runs to the last @ before the path, or else holds a slash.
const CREDENTIALS = /:\\?\/\\?\/[^\s:/?#["`]{0,256}:([^\s/"`]+|[^\s@"`]{1,128})@(?=[\w[$<{%/\u0080-\uffff])/g;

// In `host:8080/@scope` and `host:80,me@example.com`, the colon comes before a port.
const PORT = /^(?:(?:\d{0,5}|port|[$<{][^/]*)\\?[/?]|\d{1,5}[#,;)'|>\]])/i;

const LOOPBACK = /^(?:localhost|127\.0\.0\.1)(?![\w.-])/;

const PLACEHOLDERS = [
  /^(?:<.*>|\[.*\]|[$#]?\{.*\}|\$\(.*\)|%\w+%|%(?:\(\w+\))?s|‹redacted-[\w-]+›)$/,
  /^\$(?:[A-Z_][A-Z\d_]*|[a-z_]+)$/,
  /^[*xX.…•]+$/,
  /^(?:(?:your|my|db)[_-]?)?(?:pass(?:word|wd)?|pwd?|secret|token|api[_-]?key|redacted)$/i,
  /^x-oauth-basic$/,
];

export function findUrlPasswords(text: string): Match[] {
  return [...text.matchAll(CREDENTIALS)].flatMap(({ 0: whole, 1: password = "", index }) => {
    if (PORT.test(password) || isPlaceholder(password)) return [];
    const end = index + whole.length - 1;
    // As in postgres://postgres:postgres@localhost, the stock login of a development database.
    if (whole.endsWith(`/${password}:${password}@`) && LOOPBACK.test(text.slice(end + 1, end + 12)))
      return [];
    return [{ kind: "url-password", start: end - password.length, end }];
  });
}

/** A converter writes `***` as `\*\*\*`, and HTML has `&lt;password&gt;`. */
function isPlaceholder(password: string): boolean {
  const spellings = [password, unescaped(rawReading(password)).text];
  return PLACEHOLDERS.some((form) => spellings.some((spelling) => form.test(spelling)));
}
