import { AlmanacError } from "../errors.js";

/** An edit that might lose or misplace something. `editText` adds the file's name. */
export const refusal = (reason: string, hint: string) => new AlmanacError("cannot-edit", reason, { hint });
