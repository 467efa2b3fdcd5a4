import { RULES } from "./rules.js";
import type { ConformanceCheck, ConformanceSubject } from "./subject.js";
import { withTrial } from "./trial.js";

/** What every harness must do, as checks for any test runner. */
export function conformanceChecks(subject: ConformanceSubject): ConformanceCheck[] {
  if (typeof subject.working !== "function") {
    throw new TypeError("the scenario `working` must be a function that returns the harness");
  }
  return RULES.map(({ name, scenario: key, verify }) => {
    const scenario = subject[key];
    if (typeof scenario === "function") return { name, run: () => withTrial(subject, scenario, verify) };

    // A caller in JavaScript may have left it out.
    const skip = scenario?.notApplicable;
    if (typeof skip !== "string" || !skip.trim()) {
      throw new TypeError(
        `the scenario \`${key}\` must be a function that returns the harness, or { notApplicable: "the reason" }`,
      );
    }
    return { name: `${name} (not applicable: ${skip})`, skip, run: async () => {} };
  });
}
