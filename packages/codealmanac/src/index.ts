export * from "@codealmanac/core";
export { type AppOptions, createApp } from "./app.js";
