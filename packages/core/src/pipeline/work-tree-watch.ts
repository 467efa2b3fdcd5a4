import { AlmanacError } from "../model/errors.js";
import { Hold } from "../model/outcome.js";
import type { Run } from "../model/run.js";
import { isBelow } from "../project/files/paths.js";
import { toProjectPath } from "../project/git-project.js";
import type { RunPlan } from "./preflight.js";

/** Does `work`, then holds the run if what happened meanwhile in the user's tree calls for it. Nothing is reverted. */
export async function watchingRealTree<T>(plan: RunPlan, run: Run, work: () => Promise<T>): Promise<T> {
  const { ports, project, harness, settings } = plan;
  const { repository } = ports;
  const [before, changedSince] = await Promise.all([
    repository.head(project.tree),
    repository.watch(project.tree),
  ]);
  const changed = async () => (await changedSince()).map((path) => toProjectPath(project, path));
  const warn = (paths: string[], remark: string) => {
    const named = paths.slice(0, 5).join(", ") + (paths.length > 5 ? ", …" : "");
    if (paths.length > 0)
      run.warnings.push({ code: "outside-change", message: `${describe(paths)}, ${remark}: ${named}` });
  };

  const result = await work().catch(async (error: unknown) => {
    if (!harness.confined) warn(await changed(), "perhaps by the agent");
    throw error;
  });
  const [after, all] = await Promise.all([repository.head(project.tree), changed()]);
  if (after.branch !== before.branch) {
    const [from, to] = [before, after].map(({ branch }) => branch ?? "a detached HEAD");
    const message = `the work tree went from ${from} to ${to} during the run, so nothing was applied`;
    throw new Hold(
      new AlmanacError("conflict", message, { hint: "Go to the branch that should get the pages." }),
    );
  }
  const paths = harness.confined ? all.filter((path) => !isBelow(project.wikiDir, path)) : all;
  if (paths.length === 0 || (harness.confined && !settings.strict)) {
    warn(paths, "which the agent did not see");
    return result;
  }
  const why = harness.confined
    ? "--strict allows none"
    : `${harness.name} does not keep its agent inside the copy`;
  const hint = "Nothing was reverted. Check that these changes are yours.";
  throw new Hold(
    new AlmanacError("outside-change", `${describe(paths)}, and ${why}, so nothing was applied`, {
      hint,
      paths,
    }),
  );
}

const describe = ({ length }: string[]) =>
  `${length} file${length === 1 ? "" : "s"} changed in your work tree during the run`;
