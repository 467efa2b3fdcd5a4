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

const hex = Buffer.from(noise(32)).toString("hex");

/** A token of each rule: its kind, the label that it needs before it, and the token. */
export const TOKENS = [
  ["github-token", "", githubToken()],
  ["github-token", "", `github_pat_${noise(82)}`],
  ["aws-key-id", "", `AKIA${noise(16).toUpperCase()}`],
  ["aws-secret-key", "aws_secret_access_key = ", `${noise(39)}/`],
  ["aws-secret-key", '"SecretAccessKey": "', noise(40)],
  ["slack-token", "", `xoxb-${"12".repeat(6)}-${noise(24)}`],
  ["npm-token", "", `npm_${noise(36)}`],
  ["npm-token", "//example.com/:_authToken=", noise(36)],
  ["anthropic-token", "", `sk-ant-api03-${noise(93)}AA`],
  ["anthropic-token", "", `sk-ant-oat01-${noise(95)}`],
  ["openai-token", "", `sk-proj-${noise(120)}`],
  ["openrouter-token", "", `sk-or-v1-${hex}`],
  ["google-token", "", `AIza${noise(35)}`],
  ["azure-key", "AccountKey=", `${noise(86)}==`],
  ["gitlab-token", "", `glpat-${noise(20)}`],
  ["stripe-token", "", `sk_live_${noise(24)}`],
  ["sendgrid-token", "", `SG.-${noise(21)}.${noise(20)}-${noise(10)}-${noise(11)}`],
  ["huggingface-token", "", `hf_${noise(34)}`],
  ["pypi-token", "", `pypi-AgE${noise(90)}`],
  ["docker-token", "", `dckr_pat_${noise(27)}`],
  ["digitalocean-token", "", `dop_v1_${hex}`],
  ["jwt", "Bearer ", `eyJ${noise(20)}.eyJ${noise(40)}.${noise(43)}`],
  ["bearer-token", "Authorization: Bearer ", noise(32)],
  ["linear-token", "", `lin_api_${noise(40)}`],
  ["shopify-token", "", `shpat_${hex.slice(0, 32)}`],
  ["gitlab-token", "", `glpat-${noise(22)}_${noise(5, "a")}-${noise(5, "b")}`],
  ["1password-token", "", `ops_${Buffer.from(JSON.stringify({ secretKey: noise(120) })).toString("base64")}`],
];
