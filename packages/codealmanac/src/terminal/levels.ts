import { type DoubtLevel, type Retired, retiredLabel, type StaleReason } from "@codealmanac/core";
import { oneLine, styled } from "./text.js";

const STYLES = { broken: "red", suspect: "yellow", lead: "dim" } as const;

/** Text in the colour of a level of doubt. */
export const styledAs = (level: DoubtLevel, text: string) => styled(STYLES[level], text);

/** The message ends with the commit, so the subject follows that. */
export const whatChanged = ({ message, subject }: StaleReason) =>
  subject ? `${message} ("${subject}")` : message;

export const SEVERITY_OF_LEVEL = { broken: "error", suspect: "warning", lead: "notice" } as const;

/** What follows the title of a note in a list of pages. */
export const noteLabel = (unchecked: boolean | undefined) =>
  unchecked ? [styled("yellow", "  (note, not yet checked)")] : [];

/** What follows the title of a page that no longer holds. */
export const statusLabel = ({ retired, ...page }: { id: string; ref?: string; retired?: Retired }) =>
  retired ? [styled("yellow", `  (${oneLine(retiredLabel(retired, page))})`)] : [];
