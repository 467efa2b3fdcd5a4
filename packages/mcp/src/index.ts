export { createMcpServer, type McpOptions, serveStdio } from "./server.js";
