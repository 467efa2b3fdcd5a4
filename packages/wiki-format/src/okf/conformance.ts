import { splitFrontmatter } from "../markdown/frontmatter.js";
import { lineCounter } from "../markdown/lines.js";
import { scanMarkdown } from "../markdown/scan.js";
import { isFields, readFrontmatter } from "../pages/frontmatter.js";
import type { Fields } from "../pages/simple-yaml.js";

const isText = (value: unknown) => typeof value === "string" && value.trim() !== "";

/**
 * How a Markdown file falls short of what OKF 0.2 requires, each time with the fix. `path` is from the bundle's root.
 * A concept's YAML that cannot be parsed is left to `parsePage`.
 */
export function conformanceFaults(path: string, text: string): { message: string; line: number }[] {
  const { yaml, body, bodyOffset } = splitFrontmatter(text);
  const { data } = readFrontmatter(yaml ?? "");
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (name === "log.md") return logFaults(body, lineCounter(text)(bodyOffset));
  const messages = name === "index.md" ? indexFaults(path, yaml, data) : conceptFaults(data);
  return messages.map((message) => ({ message, line: 1 }));
}

function conceptFaults({ type, sources }: Fields): string[] {
  const withoutResource = [sources ?? []]
    .flat()
    .filter((entry) => !isFields(entry) || !isText(entry.resource));
  return [
    ...(isText(type) ? [] : ["the page has no type; add one to its frontmatter, such as `type: Reference`"]),
    ...withoutResource.map(
      (entry) =>
        `the source ${JSON.stringify(isFields(entry) ? (entry.id ?? entry) : entry)} has no resource; give it one, such as \`resource: repo://src/a.ts\``,
    ),
  ];
}

function indexFaults(path: string, yaml: string | undefined, data: Fields): string[] {
  const isAllowed = path === "index.md" && Object.keys(data).every((key) => key === "okf_version");
  return yaml === undefined || isAllowed
    ? []
    : ["index.md lists its folder and is no page; remove all frontmatter but the top one's okf_version"];
}

function logFaults(body: string, bodyLine: number): { message: string; line: number }[] {
  const dates = scanMarkdown(body).headings.filter(({ level }) => level === 2);
  const isDate = (text = "") => /^\d{4}-\d\d-\d\d$/.test(text);
  return dates.flatMap(({ text, line }, at) => {
    const fault = (message: string) => ({ message, line: line + bodyLine - 1 });
    if (!isDate(text)) return fault(`the log's heading "${text}" is no date; write it as YYYY-MM-DD`);
    const above = dates[at - 1]?.text ?? "";
    return isDate(above) && above < text
      ? fault(`${text} stands below ${above}; put the newest day first`)
      : [];
  });
}
