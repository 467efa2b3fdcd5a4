import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";
import { cmapFolder } from "./src/documents/pdf/cmaps.js";

/** Puts the character maps for PDFs, with their licence, where the built `cmapFolder` looks for them. */
export const copyCmaps: NonNullable<Options["plugins"]>[number] = {
  name: "copy-cmaps",
  buildEnd() {
    const folder = join(this.options.outDir, "cmaps");
    cpSync(cmapFolder(), folder, { recursive: true });
    // pnpm leaves our own licence out of a package that has a file of that name anywhere.
    renameSync(join(folder, "LICENSE"), join(folder, "COPYING"));
  },
};
