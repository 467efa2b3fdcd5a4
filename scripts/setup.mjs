import { buildAll, install } from "./workspace.mjs";

install({ e2e: true });
buildAll();
