import { instantOf } from "@codealmanac/wiki-format";
import { expect, onTestFinished, test, vi } from "vitest";

test.each([
  ["2026-03-02", "2026-03-02T23:59:59Z"],
  ["2026-03-02 10:00", "2026-03-02T10:00:00Z"],
  ["2026-03-02T10:00:00", "2026-03-02T10:00:00Z"],
  ["2026-03-02T10:00:00+02:00", "2026-03-02T08:00:00Z"],
])("%s is %s, wherever it is read", (text, instant) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(instantOf(text)).toBe(Date.parse(instant));
});
