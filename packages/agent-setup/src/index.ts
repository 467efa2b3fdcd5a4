export { type Addition, SetupRefusedError } from "./addition.js";
export {
  type AdditionChoices,
  additionsFor,
  adviceFor,
  type HookChoices,
  hiddenInstructions,
  removalsFor,
} from "./choose.js";
export type { CiChoices } from "./ci/additions.js";
export type { ProjectView } from "./project.js";
