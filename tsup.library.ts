import type { Options } from "tsup";

/** How every library under packages/ is built. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: "esm",
  target: "node20",
  dts: true,
  clean: true,
  splitting: true,
  // node:sqlite has no unprefixed name.
  removeNodeProtocol: false,
};
