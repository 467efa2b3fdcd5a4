// The Open Knowledge Format: checking a bundle, its `verified` entries, and writing pages as its concepts.
export { addVerification, setVerifications } from "./add-verification.js";
export { conceptText } from "./concept.js";
export type { ConceptPlace, ConceptTarget } from "./concept-body.js";
export { conformanceFaults } from "./conformance.js";
export { bundleIndexes } from "./indexes.js";
export { verificationsIn } from "./verified.js";
