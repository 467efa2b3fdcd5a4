import type { Element } from "domhandler";
import { outermost, textOf } from "../tree.js";

const box = (isTicked: boolean) => (isTicked ? "[x]" : "[ ]");

/** "[x]" or "[ ]" for a checkbox or a radio button, and undefined for any other element. */
export function boxOf({ name, attribs }: Element): string | undefined {
  if (name === "input" && /^(?:checkbox|radio)$/i.test(attribs.type ?? ""))
    return box(attribs.checked !== undefined);
  if (/^(?:checkbox|radio|switch)$/.test(attribs.role ?? "")) return box(attribs["aria-checked"] === "true");
  // Notion and Confluence draw their boxes with CSS.
  const drawn = /(?:^| )checkbox-(on|off)(?: |$)/.exec(attribs.class ?? "")?.[1];
  if (drawn) return box(drawn === "on");
  if (name === "li" && attribs["data-inline-task-id"]) return box(/\bchecked\b/.test(attribs.class ?? ""));
  return undefined;
}

/** What is filled in or chosen in a field of a form, and undefined for any other element. */
export function fieldValueOf(element: Element): string | undefined {
  const { name, attribs } = element;
  if (name === "input")
    return /^(?:hidden|password|submit|button|reset|image)$/i.test(attribs.type ?? "")
      ? ""
      : (attribs.value ?? "");
  if (/^(?:progress|meter)$/.test(name) && attribs.value && textOf(element).trim() === "")
    return `${attribs.value} of ${attribs.max ?? 1}`;
  if (name !== "select") return undefined;
  const options = outermost(element, "option");
  const chosen = options.filter((option) => option.attribs.selected !== undefined);
  return (chosen.length > 0 || attribs.multiple !== undefined ? chosen : options.slice(0, 1))
    .map(textOf)
    .join(", ");
}
