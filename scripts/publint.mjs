import { buildAll, install, pnpm, published } from "./workspace.mjs";

install();
buildAll();
pnpm(...published, "exec", "publint", "--strict");
