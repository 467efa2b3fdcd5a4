export { createSourceReaders } from "./readers.js";
