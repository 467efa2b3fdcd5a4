// Telling identifiers from other words, and code from other files. It loads nothing else of the package.

export { MOST_FILE_BYTES, readCodeFile } from "../code/disk.js";
export { isCode, isProse, isTestFile, isWrittenCode } from "./file-kinds.js";
export {
  createFileFinder,
  type FileFinder,
  fileNamesOf,
  type Placement,
  pathOfName,
  type Upstream,
} from "./file-names.js";
export { identifiersIn, identifiersOfSpan, isShaped, type Named } from "./identifiers.js";
