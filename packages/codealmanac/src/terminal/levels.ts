import type { DoubtLevel } from "@codealmanac/core";
import { styled } from "./text.js";

const STYLES = { broken: "red", suspect: "yellow", lead: "dim" } as const;

/** Text in the colour of a level of doubt. */
export const styledAs = (level: DoubtLevel, text: string) => styled(STYLES[level], text);
