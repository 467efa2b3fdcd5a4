import type { Ports } from "../../ports/ports.js";
import { openWiki } from "../../read/open.js";
import { assembleContext } from "./assemble.js";
import { changedFiles } from "./changed-files.js";
import { gatherCandidates } from "./gather.js";
import type { Context } from "./text.js";

export interface ContextRequest {
  cwd: string;
  query?: string;
  /** Files or folders about to be touched. With neither these nor `query`, the uncommitted changes. */
  files?: string[];
  /** In estimated tokens. */
  budget?: number;
}

/** Whether the request says what it is about. If not, it is about the uncommitted changes. */
export const hasSubject = ({ query = "", files = [] }: ContextRequest) =>
  query.trim() !== "" || files.length > 0;

/**
 * What to know before touching something: the best sections of one wiki, within a budget. `changed` is what
 * `changedFiles` gives, if the caller has it already.
 */
export async function context(ports: Ports, request: ContextRequest, changed?: string[]): Promise<Context> {
  const wiki = await openWiki(ports, request.cwd);
  const { root } = wiki.project;
  const [cwd, files] = hasSubject(request)
    ? [request.cwd, request.files ?? []]
    : [root, changed ?? (await changedFiles(ports, root))];
  const gathered = await gatherCandidates(ports, wiki, { cwd, query: request.query ?? "", files });
  return assembleContext([gathered], request, files.length > 0);
}
