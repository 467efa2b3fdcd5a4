import { gravestAnnotationLines, logText } from "../annotations.js";
import { commentCode, commentText } from "../comment-text.js";
import { type Line, styled } from "../text.js";
import type { RemarkGroup, ReviewRemark } from "./remarks.js";

/** GitHub takes 65,536 characters in a comment. Each of the four groups gets this many. */
const MOST_GROUP_CHARACTERS = 8000;
const MOST_IN_GROUP = 15;
const MOST_TEXT_CHARACTERS = 1000;

const shortened = (text: string) =>
  text.length > MOST_TEXT_CHARACTERS ? `${text.slice(0, MOST_TEXT_CHARACTERS).replace(/\S*$/, "")}…` : text;

function textLines(groups: RemarkGroup[]): Line[] {
  const remarkLines = ({ place, source, says, quote }: ReviewRemark): Line[] => [
    `- ${logText([place && `${place.path}:${place.line}`, source].filter(Boolean).join(", see "))}`,
    ...(says ? [`  - ${logText(says)}`] : []),
    ...(quote ? [[styled("dim", `  > ${logText(quote)}`)]] : []),
  ];
  return groups.flatMap(({ heading, remarks }, at) => [
    ...(at > 0 ? [""] : []),
    [styled("bold", heading)],
    ...remarks.flatMap(remarkLines),
  ]);
}

function githubLines(groups: RemarkGroup[]): Line[] {
  const annotations = groups.flatMap(({ title, remarks }) =>
    remarks.map(({ severity, place, source, says, quote }) => ({
      severity,
      file: place?.repositoryPath,
      line: place?.line,
      endLine: place?.line,
      title,
      message: source
        ? [says, quote ? `${source}: "${quote}"` : source]
            .flatMap((text) => (text ? shortened(logText(text)) : []))
            .join("\n")
        : `${title}.`,
    })),
  );
  return gravestAnnotationLines(annotations);
}

function markdownLines(groups: RemarkGroup[]): Line[] {
  if (groups.length === 0) return [];
  return [
    "## What the wiki says about this change",
    ...groups.flatMap(({ heading, remarks }) => ["", `### ${heading}`, "", ...boundedItems(remarks)]),
  ];
}

function boundedItems(remarks: ReviewRemark[]): string[] {
  let room = MOST_GROUP_CHARACTERS;
  const items = remarks
    .slice(0, MOST_IN_GROUP)
    .map(markdownItem)
    .filter((item) => {
      room -= item.length;
      return room >= 0;
    });
  const more = remarks.length - items.length;
  return more > 0 ? [...items, `- And ${more} more, which \`codealmanac review\` lists.`] : items;
}

function markdownItem({ place, source, says, quote }: ReviewRemark): string {
  const names = [place && `${place.repositoryPath}:${place.line}`, source].flatMap((name) =>
    name ? commentCode(shortened(name)) : [],
  );
  const head = `- ${names.join(", see ")}${says ? `: ${commentText(shortened(says))}` : ""}`;
  return quote ? `${head}\n  > ${commentText(shortened(quote))}` : head;
}

export const REVIEW_FORMATS = { text: textLines, github: githubLines, markdown: markdownLines };
