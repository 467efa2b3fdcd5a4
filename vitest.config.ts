import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import projects from "./vitest.workspace.js";

// Node reads these certificates at every start, which triples its cost, and the tests start it
// a thousand times. Only the install tests reach a registry, and they put the variable back.
if (process.env.NODE_EXTRA_CA_CERTS) process.env.TEST_CALLER_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;
delete process.env.NODE_EXTRA_CA_CERTS;

// Vitest's default leaves a core unused. The extra worker runs while another waits for the disk or a deadline.
export default defineConfig({ test: { projects, maxWorkers: availableParallelism() + 1 } });
