// Every type of core, so that a program with this package alone can name what the app takes and gives.
export type * from "@codealmanac/core";
export { AlmanacError, HarnessKind } from "@codealmanac/core";
export { type AppOptions, createApp } from "./app.js";
