import { createHash } from "node:crypto";

/** Random-looking letters and digits, made at run time so that no token is committed. */
export function noise(length: number, seed = "") {
  let text = "";
  while (text.length < length) {
    text += createHash("sha512").update(`${seed}${text}`).digest("base64").replace(/\W/g, "");
  }
  return text.slice(0, length);
}

export const githubToken = (seed = "") => `ghp_${noise(36, seed)}`;

export const edge = (side: string, label = "PRIVATE KEY") => `-----${side} ${label}-----`;

export function keyLines(label = "PRIVATE KEY", count = 3, fields: string[] = []) {
  const body = Array.from({ length: count }, (_, line) => noise(64, String(line)));
  return [edge("BEGIN", label), ...fields, ...body, "Qw==", edge("END", label)];
}
