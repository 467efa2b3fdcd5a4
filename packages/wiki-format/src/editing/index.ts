// Edits that leave every other byte of a file as it was.
export { addVerification, setVerifications } from "../okf/add-verification.js";
export { conceptText } from "../okf/concept.js";
export type { ConceptPlace, ConceptTarget } from "../okf/concept-body.js";
export { bundleIndexes } from "../okf/indexes.js";
export { changeWikilinks, editFrontmatter, keyIn } from "./frontmatter.js";
export { addName, changeNames, type NameList } from "./names.js";
export { EditRefusedError } from "./refusal.js";
export { applySplices, type Splice } from "./splice.js";
export { editText } from "./text.js";
export { appendItem, removeValue, setValue } from "./yaml.js";
export { valueAt, type YamlPath } from "./yaml-place.js";
export type { YamlValue } from "./yaml-values.js";
