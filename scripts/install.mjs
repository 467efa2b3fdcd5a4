import { install } from "./workspace.mjs";

install({ e2e: process.argv.includes("--e2e") });
