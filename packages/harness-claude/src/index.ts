import { ClaudeCliHarnessAdapter, type ClaudeCliOptions } from "./adapter.js";

export { ClaudeCliHarnessAdapter, type ClaudeCliOptions };

export default function createHarness(options?: ClaudeCliOptions): ClaudeCliHarnessAdapter {
  return new ClaudeCliHarnessAdapter(options);
}
