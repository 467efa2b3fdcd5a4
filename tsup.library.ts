import type { Options } from "tsup";

/** How every library under packages/ is built. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  dts: true,
  // Without a baseUrl, tsup's dts step looks for the `paths` below the package instead of the root.
  tsconfig: "../../scripts/tsconfig.build.json",
  clean: true,
  splitting: true,
  // node:sqlite has no unprefixed name.
  removeNodeProtocol: false,
};
