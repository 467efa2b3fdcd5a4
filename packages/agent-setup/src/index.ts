export { type Addition, SetupRefusedError } from "./addition.js";
export { additionsFor, type HookChoices, hiddenInstructions, removalsFor } from "./choose.js";
export type { ProjectView } from "./project.js";
