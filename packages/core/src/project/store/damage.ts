import { AlmanacError } from "../../model/errors.js";

/** Something that we stored cannot be believed. `hint` says how to go on without it. */
export const damaged = (what: string, hint: string, cause?: unknown) =>
  new AlmanacError("state-damaged", what, { hint, cause });

/** Whether `error` says that something stored is damaged, or is of a later format. Its hint names the way out. */
export const isUnusableState = (error: unknown): error is AlmanacError =>
  error instanceof AlmanacError && (error.code === "state-damaged" || error.code === "state-too-new");
