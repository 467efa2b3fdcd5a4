export { createVerbatimHarness, createVerbatimHarness as default } from "./harness.js";
