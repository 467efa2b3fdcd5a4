export { createGitRepository } from "./repository.js";
