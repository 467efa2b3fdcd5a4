export { createSecretGuard, redactSecrets, type Secret, type SecretGuard } from "./guard.js";
