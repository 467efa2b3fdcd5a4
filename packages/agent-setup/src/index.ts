export { type Addition, SetupRefusedError } from "./addition.js";
export { ALL_ADDITIONS, additionsFor, type HookChoices, type ProjectView } from "./choose.js";
