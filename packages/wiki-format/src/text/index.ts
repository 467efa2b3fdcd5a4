export { type DecodedText, decodeText } from "./decode.js";
