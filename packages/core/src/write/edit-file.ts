import { EditRefusedError, editText } from "@codealmanac/wiki-format/editing";
import { AlmanacError } from "../model/errors.js";

/** The bytes of the file at `path` once `change` is made to its text. An unsafe edit is `cannot-edit`. */
export function editFile(path: string, bytes: Buffer, change: (text: string) => string): Buffer {
  try {
    return editText(bytes, change);
  } catch (cause) {
    if (!(cause instanceof EditRefusedError)) throw cause;
    const message = `${path} cannot be edited safely, so nothing was changed: ${cause.message}`;
    throw new AlmanacError("cannot-edit", message, { hint: cause.hint, paths: [path], cause });
  }
}
