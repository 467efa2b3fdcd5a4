export { createSqliteIndex } from "./sqlite-index.js";
