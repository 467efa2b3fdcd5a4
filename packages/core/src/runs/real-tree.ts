import { AlmanacError } from "../errors.js";
import { isBelow } from "../files/paths.js";
import { fromRoot } from "../project/git-project.js";
import type { Plan } from "./preflight.js";
import { Hold, type Tracker } from "./tracker.js";

/**
 * Notes the state of the user's own tree. The function returned holds the run if what happened there
 * since makes it unsafe to apply. Nothing there is ever reverted.
 */
export async function watchRealTree({ ports, project, harness, settings }: Plan) {
  const { repository } = ports;
  const [before, changedSince] = await Promise.all([
    repository.head(project.tree),
    repository.watch(project.tree),
  ]);
  return async (tracker: Tracker): Promise<void> => {
    const [after, changes] = await Promise.all([repository.head(project.tree), changedSince()]);
    if (after.branch !== before.branch) {
      const [from, to] = [before, after].map(({ branch }) => branch ?? "a detached HEAD");
      throw new Hold(
        new AlmanacError(
          "conflict",
          `the work tree went from ${from} to ${to} during the run, so nothing was applied`,
        ),
      );
    }
    const changed = changes.map((path) => fromRoot(project, path));
    const paths = harness.confined ? changed.filter((path) => !isBelow(project.wikiDir, path)) : changed;
    if (paths.length === 0) return;
    const what = `${paths.length === 1 ? "1 file" : `${paths.length} files`} changed in your work tree during the run`;
    if (harness.confined && !settings.strict) {
      const named = paths.slice(0, 5).join(", ") + (paths.length > 5 ? ", …" : "");
      return tracker.warn({
        code: "outside-change",
        message: `${what}, which the agent did not see: ${named}`,
      });
    }
    const why = harness.confined
      ? "--strict allows none"
      : `${harness.name} does not keep its agent inside the copy`;
    throw new Hold(
      new AlmanacError("outside-change", `${what}, and ${why}, so nothing was applied`, {
        hint: "Nothing was reverted. Check that these changes are yours.",
        paths,
      }),
    );
  };
}
