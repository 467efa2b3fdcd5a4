/** A reader's own refusal of a document. Its message completes "… cannot be read: ". */
export class DocumentRefusal extends Error {
  readonly hint: string;

  constructor(reason: string, hint: string) {
    super(reason);
    this.hint = hint;
  }
}

/** Why a conversion threw `cause`, and what the user can do about it. */
export function explainFailure(cause: unknown, extension: string): { reason: string; hint: string } {
  const reason = cause instanceof Error ? cause.message : String(cause);
  if (cause instanceof DocumentRefusal) return { reason, hint: cause.hint };
  if (cause instanceof RangeError)
    return {
      reason: "its elements are nested too deeply, or it is too large",
      hint: "Save it as text, or save only the part that matters.",
    };
  if (cause instanceof Error && cause.name === "PasswordException")
    return { reason: "it needs a password", hint: "Save a copy without the password." };
  // Word saves a document with a password in another kind of container, so the file just seems not to be a zip.
  const isLocked = extension === ".docx" && /\bzip\b/i.test(reason);
  return {
    reason,
    hint: isLocked
      ? "Open it in Word, and save it again as .docx without a password."
      : "Save it again, as text if you can. If other programs open it, please report this as a bug.",
  };
}
