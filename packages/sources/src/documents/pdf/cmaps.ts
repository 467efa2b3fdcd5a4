import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * The folder of Adobe's character maps, with a slash at its end. Chinese, Japanese and Korean PDFs name these maps and
 * do not hold them. A build copies them beside its chunks; the sources, which have no build, read them from pdfjs-dist.
 */
export function cmapFolder(): string {
  const built = join(dirname(fileURLToPath(import.meta.url)), "cmaps");
  if (existsSync(built)) return `${built}/`;
  return `${join(dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json")), "cmaps")}/`;
}
