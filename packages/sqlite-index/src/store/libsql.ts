import { createRequire } from "node:module";
import type Database from "libsql";

/**
 * To tell glibc from musl, libsql asks for a whole diagnostic report, which costs more than a search.
 * It then checks the answer in a cheaper way, so an empty report will do on nearly every system.
 * Loading is synchronous, so nobody else sees that report.
 */
export function loadLibsql(): typeof Database {
  const require = createRequire(import.meta.url);
  const { report } = process;
  const { getReport } = report;
  report.getReport = () => ({});
  try {
    return require("libsql");
  } catch {
    report.getReport = getReport;
    return require("libsql");
  } finally {
    report.getReport = getReport;
  }
}
