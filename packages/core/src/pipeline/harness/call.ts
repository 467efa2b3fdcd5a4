import { messageOf } from "../../model/errors.js";
import type { HarnessAdapter, HarnessRequest, HarnessResult } from "../../ports/harness.js";
import { describeIssues, resultSchema } from "./contract.js";
import { abandonOn } from "./deadline.js";

/** Enough for a harness to go through SIGINT, SIGTERM and SIGKILL. */
const GRACE_MS = 10_000;

/** Always gives a result: a harness that throws, talks nonsense or ignores its cancel has failed. */
export async function callHarness(harness: HarnessAdapter, request: HarnessRequest): Promise<HarnessResult> {
  const failed = (output: string): HarnessResult => ({ status: "failed", output });
  try {
    const answer = await abandonOn({ signal: request.signal, graceMs: GRACE_MS }, async () =>
      harness.run(request),
    );
    if (!answer) {
      const message = `the harness ${harness.name} ignored its cancel, and was abandoned`;
      return { status: "cancelled", output: "", warnings: [{ code: "harness-abandoned", message }] };
    }
    const { data, error } = resultSchema.safeParse(answer.value);
    return data ?? failed(`its result broke the harness contract (${describeIssues(error)})`);
  } catch (error) {
    return failed(messageOf(error));
  }
}
