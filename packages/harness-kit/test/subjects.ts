import { conformanceChecks } from "@codealmanac/harness-kit";
import { test } from "vitest";

export function testConformance(subject) {
  for (const { name, skip, run } of conformanceChecks(subject)) test(name, { skip: Boolean(skip) }, run);
}

/** A harness that files the sources itself, and so fails when one cannot be read. */
export const withoutProgram = (createHarness) => ({
  working: () => createHarness(),
  missing: { notApplicable: "it starts no program" },
  hanging: { notApplicable: "it starts no program" },
  recording: { notApplicable: "it reads the sources, not the prompt" },
  failing({ request }) {
    request.sources = [{ label: "gone.md", path: "gone.md" }];
    return createHarness();
  },
});
