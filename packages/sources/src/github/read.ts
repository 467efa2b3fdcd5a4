import type { SourceContext, SourceText } from "@codealmanac/core";
import type { z } from "zod";
import { describeChanges, warnLeftOut } from "../git/changes.js";
import { codeSpan, quoted } from "../git/markdown.js";
import { inParts, type MaterialSection } from "../git/parts.js";
import { parseGithubAddress } from "./address.js";
import { readComments, readReviews, signature } from "./discussion.js";
import { readFiles } from "./files.js";
import { createApi, ownRepository } from "./gh.js";
import { Issue, Pull } from "./replies.js";

export async function readGithub(input: string, context: SourceContext): Promise<SourceText[]> {
  const { kind, number, repository: named } = parseGithubAddress(input, process.env.GH_HOST);
  const repository = named ?? (await ownRepository(context));
  const label = `${repository.name}#${number}`;
  const api = createApi(context, repository, `${kind === "pr" ? "pull request" : "issue"} ${label}`);

  // Issues and pull requests share their numbers, and GitHub's site leads from the one to the other.
  const issue = kind === "issue" ? await api.one(`issues/${number}`, Issue) : undefined;
  const subject = issue && !issue.pull_request ? issue : await api.one(`pulls/${number}`, Pull);
  const sections: MaterialSection[] = [
    { name: "the description", text: quoted(subject.body) },
    ...(await readComments(api, number)),
  ];
  const common = { label, title: subject.title.replace(/\s+/g, " ") };
  const url = subject.html_url;
  if (!isPull(subject)) {
    const byline = `Issue ${label} ${signature(subject)}: ${subject.state}.`;
    return inParts({ ...common, byline, sections, origin: { type: "issue", url } }, context.maxBytes);
  }

  const reviews = await readReviews(context, api, number);
  const changes = describeChanges(context, await readFiles(api, number, subject.changed_files));
  warnLeftOut(context, label, changes.leftOut);
  const state = subject.merged_at ? "merged" : subject.state === "closed" ? "closed without merging" : "open";
  const branches = `from ${codeSpan(subject.head.ref)} into ${codeSpan(subject.base.ref)}`;
  const byline = `Pull request ${label} ${signature(subject)}, ${branches}: ${state}.`;
  const all = [...sections, ...reviews, ...changes.sections];
  return inParts({ ...common, byline, sections: all, origin: { type: "pr", url } }, context.maxBytes);
}

const isPull = (subject: object): subject is z.infer<typeof Pull> => "changed_files" in subject;
