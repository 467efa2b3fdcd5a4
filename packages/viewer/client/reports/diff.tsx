import { useState } from "preact/hooks";

const STEP = 2000;
const KINDS: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk" };

/** `---` starts a file's header only before `+++`: alone, it is a removed line. */
function classify(diff: string): { text: string; kind: string }[] {
  let inHunk = false;
  return diff
    .replace(/\n$/, "")
    .split("\n")
    .map((text, at, lines) => {
      if (text.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ")) inHunk = false;
      if (text.startsWith("@@")) inHunk = true;
      return { text, kind: inHunk ? (KINDS[text.charAt(0)] ?? "") : "header" };
    });
}

export function Diff({ diff }: { diff: string }) {
  const [shown, setShown] = useState(STEP);
  const lines = classify(diff);
  return (
    <>
      <pre class="listing diff">
        <code>
          {lines.slice(0, shown).map(({ text, kind }) => (
            <span class={`line ${kind}`}>{text}</span>
          ))}
        </code>
      </pre>
      {lines.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + STEP)}>
          Show more of the diff
        </button>
      )}
    </>
  );
}
