import { expect, test } from "vitest";
import { parsePage } from "../src/index.js";
import { DOT_LAYOUT } from "../src/links/index.js";

/** What a page says of itself, as "status > successors < predecessors". */
function standing(text: string, name = "adr/0001-queues") {
  const { retired, supersedes } = parsePage(DOT_LAYOUT, `.almanac/pages/${name}.md`, Buffer.from(text));
  const by = (retired?.by ?? []).map(({ target }) => `> ${target}`);
  return [retired?.status ?? [], by, (supersedes ?? []).map(({ target }) => `< ${target}`)].flat().join(" ");
}

const FORMS: Record<string, (status: string) => string> = {
  frontmatter: (status) => `---\nStatus: "${status}"\n---\n# Queues\n`,
  heading: (status) => `# 1. Queues\n\nDate: 2020-01-01\n\n## Status\n\n${status}\n\n## Context\n\nText.\n`,
  list: (status) => `# Queues\n\n* Status: ${status}\n* Deciders: the team\n\n## Context\n`,
  bold: (status) => `# Queues\n\n**Date:** 2020-01-01  \n**Status**: ${status}\n\n## Context\n`,
  "fields in one line": (status) => `# Queues\n\nDate: 2020-01-01 | Status: ${status} | Deciders: us\n`,
  "fields between dots": (status) => `# Queues\n\n**Date:** 2020-01-01 · **Status:** ${status}\n`,
  "below a bold label": (status) => `# Queues\n\n**Status**\n\n${status}\n\n## Context\n`,
  "table of pairs": (status) =>
    `# Queues\n\n| | |\n|-|-|\n| **Status** | ${status.replaceAll("|", "\\|")} |\n| Date | 2020 |\n`,
  "table of one row": (status) =>
    `# Queues\n\n| Status | Date | Author |\n|-|-|-|\n| ${status.replaceAll("|", "\\|")} | 2020 | us |\n`,
};

test.each([
  ["Superceded by [2. Streams](0002-streams.md)", "superseded > 0002-streams.md"],
  ["superseeded by [ADR-0005](0005-example.md) <!-- optional -->", "superseded > 0005-example.md"],
  ["superseded by ADR-0123", "superseded > ADR-0123"],
  ["superseded by ADR-0005 <0005-example.md>", "superseded > ADR-0005"],
  ["**SUPERSEDED** by ADR 7 and ADR 8, on sharding", "superseded > ADR 7 > ADR 8"],
  ["Superseded on 2024-03-01 by [[new_way]]", "superseded > new_way"],
  ["Superseded by [ADR-0005][next]", "superseded > ADR-0005"],
  ["Superseded by 12", "superseded > 12"],
  ["Superseded (see ADR-4)", "superseded > ADR-4"],
  ["Superseded by a later plan", "superseded"],
  ["Accepted, superseded by ADR-3", "superseded > ADR-3"],
  ["~~Accepted~~ Deprecated", "deprecated"],
  ["Accepted → Deprecated", "deprecated"],
  ["⛔️ _Deprecated_ (2024-01-01)", "deprecated"],
  ["Deprecated in favour of ADR-9", "deprecated > ADR-9"],
  [":x: Rejected", "rejected"],
  ["Rejected by Legal", "rejected"],
  ["Withdrawn", "rejected"],
  ["Abandoned (2024-01-01)", "rejected"],
  ["Obsolete", "deprecated"],
  ["Obsoleted by ADR-9", "deprecated > ADR-9"],
  ["Obsolete, replaced by ADR 9", "superseded > ADR 9"],
  ["Rejected: it costs too much", "rejected"],
  ["Accepted (supersedes ADR-2, ADR-3)", "< ADR-2 < ADR-3"],
  ["Proposed, supersedes ADR-2", ""],
  ["Accepted; the alternative was rejected", ""],
  ["Not deprecated", ""],
  ["Partially superseded by ADR-3", ""],
  ["Superseded by ADR-3 (in part)", ""],
  ["{proposed | rejected | accepted | deprecated | … | superseded by ADR-0123", ""],
  ["[accepted | superseeded by [ADR-0005](0005-example.md) | deprecated | …]", ""],
  ["Proposed / Accepted / Deprecated", ""],
  ["Rejected, accepted, superseded by ADR-1", ""],
])("the status %j is read alike in every form", (status, expected) => {
  for (const [name, form] of Object.entries(FORMS)) {
    expect(standing(form(status)), name).toBe(expected);
    expect(standing(`\uFEFF${form(status).replaceAll("\n", "\r\n")}`), name).toBe(expected);
  }
});

test.each([
  ["Accepted\n\nSupercedes [1. A](0001-a.md)\n\nAmended by [9. B](0009-b.md)", "< 0001-a.md"],
  [
    "Proposed\n\nSuperceded by [3. C](0003-c.md)\n\nSupercedes [1. A](0001-a.md)",
    "superseded > 0003-c.md < 0001-a.md",
  ],
  ["Accepted\n\nSupersedes the caching part of ADR 3", ""],
  ["Accepted\n\nSupersedes ADR 3's caching", ""],
  ["Accepted\n\nRejected: MySQL", ""],
  ["Accepted\nSuperseded by: none\nSupersedes: N/A", ""],
  ["- Deprecated 2022-01-01\n- Accepted 2021-01-01\n- Proposed 2020-01-01", "deprecated"],
  ["| Date | Status |\n|-|-|\n| 2020-01-01 | Rejected |\n| 2021-01-01 | Accepted |", ""],
  ["| Date | Status |\n|-|-|\n| 2020-01-01 | Accepted |\n| 2021-01-01 | Deprecated |", "deprecated"],
  ["- [ ] Proposed\n- [x] Rejected\n- [ ] Superseded", "rejected"],
  ["- Proposed\n- Accepted\n- Deprecated", ""],
  ["```\nRejected\n```", ""],
])("a section that holds %j", (text, expected) => {
  expect(standing(`# Queues\n\n## Status\n\n${text}\n`)).toBe(expected);
});

test.each([
  ["# API\n\n## Status\n\nDeprecated endpoints answer 410.", ""],
  ["# Payments\n\n## Status\n\n- `rejected`: the bank said no", ""],
  ["# Payments\n\n## Status\n\nA payment is one of:\n\n- rejected", ""],
  ["# Payments\n\n## Status\n\n- approved\n- rejected", ""],
  ["# API\n\n## Version 1\n\n### Status\n\nDeprecated", ""],
  ["# API\n\n## Version 1\n\nStatus: deprecated\n\n## Version 2", ""],
  ["# API\n\n## Version 1\n\nStatus: deprecated", ""],
  ["# Records\n\n| Record | Status |\n|-|-|\n| Queues | Rejected |", ""],
  ["# The option foo (deprecated)", ""],
  ["# Payments\n\n## Status\n\nDeclined cards are tried again.", ""],
  ["# Swarm\n\nSuperseded by Kubernetes.", ""],
  ["# Guide\n\n## Status\n\nDeprecated", "deprecated"],
  ["# Guide\n\n> **Superseded by** [the new guide](new.md).", "superseded > new.md"],
  [
    "---\nsuperseded_by: 2fa-login\nsupersedes: [old one, '[[older]]']\n---\n",
    "superseded > 2fa-login < old one < older",
  ],
  ["---\nsuperseded_by:\nsupersedes: []\nstatus: archived\n---\n", ""],
])("a page that is no record: %j", (text, expected) => {
  expect(standing(text, "guide")).toBe(expected);
});

test("MADR's links count, and a template's examples do not", () => {
  const text = "# Queues\n\n* Status: accepted\n\n## Links\n\n* Supersedes [ADR-2](0002-b.md)\n";
  expect(standing(text)).toBe("< 0002-b.md");
  expect(standing(text, "adr/adr-template")).toBe("");
});

test.each([
  ["# Use Mongo (Superseded)", "superseded"],
  ["# Use Mongo (superseded by ADR-7)\n\nStatus: accepted", "superseded > ADR-7"],
  ["# ADR-1: [DEPRECATED] Use Mongo", "deprecated"],
  ["---\ntitle: Use Mongo [rejected]\n---\n", "rejected"],
  ["# Use Mongo (proposed)\n\nStatus: rejected", "rejected"],
  ["# Retry payments (rejected ones too)", ""],
  ["# Remove (deprecated) endpoints", ""],
  ["# Use Mongo\n\n![status](https://img.shields.io/badge/status-deprecated-red)", "deprecated"],
])("a record that is marked in its title or by a badge: %j", (text, expected) => {
  expect(standing(text)).toBe(expected);
});

test.each(["N/A", "none", '"-"', "TBD"])("superseded_by: %s is no link", (value) => {
  const page = parsePage(
    DOT_LAYOUT,
    ".almanac/pages/a.md",
    Buffer.from(`---\nsuperseded_by: ${value}\n---\n`),
  );
  expect([page.links, page.retired]).toEqual([[], undefined]);
});
