const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|spec|fixtures|testdata|e2e|bench(?:es)?)\/|[._-](?:tests?|spec)\.\w+$|(?:^|\/)(?:test_[^/]+|tests?\.\w+)$/i;

/** Judges by the path alone. Fixtures and benchmarks count as tests. */
export const isTestFile = (path: string) => TEST_FILE.test(path);
