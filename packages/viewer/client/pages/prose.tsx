import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Dark } from "../shell/theme.js";
import { drawDiagrams } from "./diagrams.js";

/** `html` was made safe by the server. Preact leaves it alone, because the diagrams replace parts of it. */
export function Prose({ html }: { html: string }) {
  const container = useRef<HTMLDivElement>(null);
  const dark = useContext(Dark);
  useLayoutEffect(() => {
    const root = container.current;
    if (!root) return;
    root.innerHTML = html;
    // These scroll sideways, which a keyboard can only do to what it can focus.
    for (const block of root.querySelectorAll<HTMLElement>("pre, table")) block.tabIndex = 0;
    // A citation must not wrap away from the word that it follows.
    for (const { previousSibling: before } of root.querySelectorAll(".citation"))
      if (before instanceof Text) before.data = before.data.replace(/(?<!\s)\s+$/, "\u00a0");
    void drawDiagrams([...root.querySelectorAll<HTMLElement>("pre.mermaid")], dark);
  }, [html, dark]);
  return <div class="prose" ref={container} />;
}
