export { createSecretGuard, redactSecrets, type Secret, type SecretGuard } from "./guard.js";
export { redactJson } from "./json.js";
