// Workflow commands of GitHub Actions, which it shows beside the lines of a pull request.
import { count, oneLine } from "./text.js";

/** GitHub shows so many annotations of each severity for a step, and drops the rest without a word. */
const MOST_SHOWN = 10;
const SEVERITIES = ["error", "warning", "notice"] as const;

export interface Annotation {
  severity: (typeof SEVERITIES)[number];
  /** The path from the top of the repository. Without one, GitHub shows the annotation with the job's summary. */
  file?: string;
  line?: number;
  endLine?: number;
  title: string;
  message: string;
}

/** As many commands as GitHub shows. If there are more annotations, they follow as plain lines, with the totals. */
export function annotationLines(annotations: Annotation[]): string[] {
  const groups = SEVERITIES.map((severity) => ({
    severity,
    all: annotations.filter((annotation) => annotation.severity === severity),
    // The totals take up one of the notices.
    room: severity === "notice" ? MOST_SHOWN - 1 : MOST_SHOWN,
  })).filter(({ all }) => all.length > 0);
  if (groups.every(({ all }) => all.length <= MOST_SHOWN)) return annotations.map(command);

  const shown = groups.flatMap(({ all, room }) => all.slice(0, room));
  const rest = groups.flatMap(({ all, room }) => all.slice(room));
  const totals = groups.map(({ all, severity }) => count(all.length, severity)).join(", ");
  return [
    ...shown.map(command),
    ...rest.map(plainLine),
    `::notice title=codealmanac::In all: ${totals}. The log of this step has the ${rest.length} that GitHub cannot show.`,
  ];
}

/** Ten commands at most, of all severities together. The gravest get one, and the others follow as plain lines. */
export function gravestAnnotationLines(annotations: Annotation[]): string[] {
  const all = SEVERITIES.flatMap((severity) => annotations.filter((each) => each.severity === severity));
  if (all.length === 0) return [];
  const total = `In all: ${count(all.length, "remark")}.`;
  if (all.length <= MOST_SHOWN) return [...all.map(command), total];
  const rest = all.slice(MOST_SHOWN - 1);
  return [
    ...all.slice(0, MOST_SHOWN - 1).map(command),
    ...rest.map(plainLine),
    `::notice title=codealmanac::${total} The log of this step has the ${rest.length} that are not shown.`,
  ];
}

const encoded = (text: string, special: RegExp) => text.replace(special, encodeURIComponent);
const property = (text: string) => encoded(text, /[%\r\n:,]/g);

function command({ severity, file, line, endLine, title, message }: Annotation): string {
  const where = file ? `file=${property(file)},line=${line},endLine=${endLine},` : "";
  return `::${severity} ${where}title=${property(title)}::${encoded(message, /[%\r\n]/g)}`;
}

const plainLine = ({ severity, file, line, message }: Annotation) =>
  logText(`${severity}${file ? ` at ${file}:${line}` : ""}: ${message}`);

/**
 * Anyone's text as part of a line in a job's log. The runner takes `##[` for a command wherever it stands, and `::` at
 * the start of a line, so the line must start with words of our own.
 */
export const logText = (text: string) => oneLine(text).replaceAll("##[", "## [");
