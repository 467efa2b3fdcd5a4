import type { Run, Warning } from "@codealmanac/core";
import { type Line, styled } from "./text.js";

const MOST_PATHS = 20;

export function errorLines({ message, paths = [], hint }: NonNullable<Run["error"]>): Line[] {
  const unnamed = paths.filter((path) => !message.includes(path));
  const more = unnamed.length - MOST_PATHS;
  return [
    [styled("red", "error"), `: ${message}`],
    ...unnamed.slice(0, MOST_PATHS).map((path) => `  ${path}`),
    ...(more > 0 ? [`  and ${more} more`] : []),
    ...(hint ? [hint] : []),
  ];
}

export const warningLines = (warnings: Pick<Warning, "message">[]): Line[] =>
  warnings.map(({ message }) => [styled("yellow", "warning"), `: ${message}`]);
