import type { SourceContext, SourceText } from "@codealmanac/core";
import type { z } from "zod";
import { warnLeftOut } from "../git/changes.js";
import { inParts } from "../git/parts.js";
import { type GithubAddress, parseGithubAddress, parseGithubLink } from "./address.js";
import { issueByline, pullByline } from "./byline.js";
import { readComments, readReviews, visibleBody } from "./discussion.js";
import { readChanges } from "./files.js";
import { createApi, ownRepository } from "./gh.js";
import { isGithubHost } from "./hosts.js";
import { Issue, Pull } from "./replies.js";

/** Gives undefined for a URL that is not GitHub's. */
export async function readGithub(input: string, context: SourceContext): Promise<SourceText[] | undefined> {
  if (/^github:/i.test(input)) return readSubject(parseGithubAddress(input), context);
  const link = parseGithubLink(input);
  return link && (await isGithubHost(context, link.repository.host)) ? readSubject(link, context) : undefined;
}

async function readSubject(address: GithubAddress, context: SourceContext): Promise<SourceText[]> {
  const { kind, number } = address;
  const repository = address.repository ?? (await ownRepository(context));
  const label = `${repository.name}#${number}`;
  const api = createApi(context, repository, `${kind === "pr" ? "pull request" : "issue"} ${label}`);

  // Issues and pull requests share their numbers, and GitHub's site leads from the one to the other.
  const issue = kind === "issue" ? await api.one(`issues/${number}`, Issue) : undefined;
  const subject = issue && !issue.pull_request ? issue : await api.one(`pulls/${number}`, Pull);
  const comments = await readComments(api, number);
  const sections = [{ name: "the description", text: visibleBody(subject) }, ...comments.sections];
  const common = { label, title: subject.title.replace(/\s+/g, " ") };
  const url = subject.html_url;
  if (!isPull(subject)) {
    warnLeftOut(context, label, comments.leftOut);
    const byline = issueByline(label, subject);
    return inParts({ ...common, byline, sections, origin: { type: "issue", url } }, context.maxBytes);
  }

  const reviews = await readReviews(context, api, number);
  const changes = address.talkOnly
    ? { sections: [], leftOut: [] }
    : await readChanges(context, api, number, subject.changed_files);
  warnLeftOut(context, label, [...changes.leftOut, ...comments.leftOut]);
  const byline = pullByline(label, subject);
  const all = [...sections, ...reviews, ...changes.sections];
  return inParts({ ...common, byline, sections: all, origin: { type: "pr", url } }, context.maxBytes);
}

const isPull = (subject: object): subject is z.infer<typeof Pull> => "changed_files" in subject;
