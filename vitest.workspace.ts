import { fileURLToPath } from "node:url";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// Tests run on the sources, so they need no library build.
const alias = [
  { find: "@codealmanac/core/markdown", replacement: here("packages/core/src/markdown/index.ts") },
  { find: /^@codealmanac\/([^/]+)$/, replacement: `${here("packages")}/$1/src/index.ts` },
  { find: /^codealmanac$/, replacement: here("packages/codealmanac/src/index.ts") },
];

const project = (name: string, options: object) => ({
  resolve: { alias },
  test: {
    name,
    setupFiles: [here("test-support/isolate.ts")],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    ...options,
  },
});

const globalSetup = [here("test-support/build-cli.ts")];

export default [
  project("libraries", {
    include: ["packages/*/test/**/*.test.ts"],
    exclude: ["packages/codealmanac/**", "packages/e2e/**"],
  }),
  project("cli", { include: ["packages/codealmanac/test/**/*.test.ts"], globalSetup }),
  project("e2e", { include: ["packages/e2e/test/**/*.test.ts"], globalSetup }),
];
