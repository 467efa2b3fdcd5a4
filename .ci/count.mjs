// Adds up vitest's JSON reports in one line.
import { readFileSync } from "node:fs";

const files = process.argv.slice(2).flatMap((report) => JSON.parse(readFileSync(report, "utf8")).testResults);
const statuses = files.flatMap((file) => {
  const ofTests = file.assertionResults.map((test) => test.status);
  // A file that fails to load, or in a hook, has no failed test to show for it.
  return file.status === "failed" && !ofTests.includes("failed") ? [...ofTests, "failed"] : ofTests;
});
const count = (wanted) => statuses.filter((status) => status === wanted).length;
const skipped = statuses.length - count("passed") - count("failed");

console.log(`${count("passed")} passed, ${count("failed")} failed${skipped ? `, ${skipped} skipped` : ""}`);
