import { AlmanacError } from "../model/errors.js";

/** For the failure of a run that has saved its finished batches. `advice` says how to go on. */
export const sayHowToResume =
  (advice: string) =>
  (cause: unknown): never => {
    if (!(cause instanceof AlmanacError)) throw cause;
    const hint = [cause.hint, advice].filter(Boolean).join("\n");
    throw new AlmanacError(cause.code, cause.message, { hint, paths: cause.paths, cause });
  };
