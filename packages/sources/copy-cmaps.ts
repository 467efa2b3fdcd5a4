import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";
import { cmapFolder } from "./src/documents/pdf/cmaps.js";

/** Puts the character maps for PDFs, with their licence, where the built `cmapFolder` looks for them. */
export const copyCmaps: NonNullable<Options["plugins"]>[number] = {
  name: "copy-cmaps",
  buildEnd() {
    cpSync(cmapFolder(), join(this.options.outDir, "cmaps"), { recursive: true });
  },
};
