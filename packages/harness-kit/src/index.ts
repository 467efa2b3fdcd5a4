export { conformanceChecks } from "./conformance/checks.js";
export type {
  ConformanceCheck,
  ConformanceSubject,
  NotApplicable,
  Scenario,
  Stage,
} from "./conformance/subject.js";
export { createFakeHarness, type FakeHarness, type FakeHarnessOptions } from "./fake.js";
export type { ProcessOptions, ProcessOutcome } from "./process/contract.js";
export { runProcess } from "./process/run.js";
