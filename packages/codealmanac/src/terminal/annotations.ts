// Workflow commands of GitHub Actions, which it shows beside the lines of a pull request.
import { count, oneLine } from "./text.js";

/** GitHub shows so many annotations of each severity for a step, and drops the rest without a word. */
const MOST_SHOWN = 10;
const SEVERITIES = ["error", "warning", "notice"] as const;

export interface Annotation {
  severity: (typeof SEVERITIES)[number];
  /** The path from the top of the repository. */
  file: string;
  line: number;
  endLine: number;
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

const encoded = (text: string, special: RegExp) => text.replace(special, encodeURIComponent);
const property = (text: string) => encoded(text, /[%\r\n:,]/g);

function command({ severity, file, line, endLine, title, message }: Annotation): string {
  const place = `file=${property(file)},line=${line},endLine=${endLine},title=${property(title)}`;
  return `::${severity} ${place}::${encoded(message, /[%\r\n]/g)}`;
}

/** The runner takes `##[` for the start of a command, wherever it stands in a line. */
const plainLine = ({ severity, file, line, message }: Annotation) =>
  oneLine(`${severity} at ${file}:${line}: ${message}`).replaceAll("##[", "## [");
