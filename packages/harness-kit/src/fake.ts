import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { HarnessAdapter, HarnessReadiness, HarnessRequest, HarnessResult } from "@codealmanac/core";

export interface FakeHarnessOptions {
  /** `fake` unless set. */
  name?: string;
  confined?: boolean;
  readiness?: HarnessReadiness;
  /** What each run writes: a map from a path, relative to `request.cwd`, to its content. */
  files?: Record<string, string>;
  /** Laid over a plain success. A function is called after `files` are written. */
  result?:
    | Partial<HarnessResult>
    | ((request: HarnessRequest) => Partial<HarnessResult> | Promise<Partial<HarnessResult>>);
}

export interface FakeHarness extends HarnessAdapter {
  /** Every request so far, oldest first. */
  readonly requests: readonly HarnessRequest[];
}

/** A harness for tests, which writes the files that it is given and starts no agent. */
export function createFakeHarness(options: FakeHarnessOptions = {}): FakeHarness {
  const { name = "fake", confined, files = {}, result } = options;
  const requests: HarnessRequest[] = [];
  return {
    contractVersion: 1,
    name,
    confined,
    requests,
    check: async () => options.readiness ?? { ready: true, message: "a fake, for tests" },
    async run(request) {
      requests.push(request);
      if (request.signal.aborted) return { status: "cancelled", output: "cancelled before it started" };
      for (const [path, content] of Object.entries(files)) {
        const target = join(request.cwd, path);
        await mkdir(dirname(target), { recursive: true });
        await writeFile(target, content);
      }
      const overrides = typeof result === "function" ? await result(request) : result;
      return { status: "succeeded", output: "Done.", changedFiles: Object.keys(files), ...overrides };
    },
  };
}
