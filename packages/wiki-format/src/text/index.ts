// Bytes to text. Nothing here loads another package.
export { type DecodedText, decodeText } from "./decode.js";
