#!/usr/bin/env node
const entry = require("node:path").join(__dirname, "../dist/cli.cjs");
const command = process.argv[2];

// Agents call these two many times a task.
if (command === "search" || command === "show") require("./code-cache.js").runCached(entry, command);
else require(entry);
