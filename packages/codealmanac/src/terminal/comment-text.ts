// Puts anyone's text into the Markdown of a comment or a pull request's body, where it stays text: no mention,
// reference, link, image or HTML comes of it. Both functions give one line, which must not go in a table's cell,
// since a `|` ends a cell even inside code.
import { logText } from "./annotations.js";

/** GitHub finds mentions, references and addresses after it has undone escapes, so only a code span stops them. */
const ACTIVE_WORD = /[@#`]|:\/\/|www\.|\bgh-\d/i;
const MARKUP = /[\\*_[\]<>&|~$!]/g;

/** A path, a name or any other text, as one code span. */
export function commentCode(text: string): string {
  const line = logText(text) || " ";
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, padding] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + padding + line + padding + fence;
}

/** Sentences, such as a commit's subject or a passage of a page. Their own code spans stay code. */
export function commentText(text: string): string {
  const pieces = logText(text).match(/`[^`]+`|[^ `]+|./g) ?? [];
  let [result, code] = ["", ""];
  // Two code spans that touch would be read as one with other ends, so neighbours are joined first.
  for (const piece of [...pieces, ""]) {
    if (ACTIVE_WORD.test(piece)) code += piece.replace(/^`(.+)`$/, "$1");
    else {
      result += (code && commentCode(code)) + piece.replace(MARKUP, "\\$&");
      code = "";
    }
  }
  // At the start of a line, these would open a list, a rule or one of GitLab's quick actions.
  return result.replace(/^\d+(?=[.)])|^(?=[-+=/])/, "$&\\");
}
