/** An edit that might lose or misplace something, and so was not made. */
export class EditRefusedError extends Error {
  override readonly name = "EditRefusedError";

  /** `hint` says what the user can do about it. */
  constructor(
    reason: string,
    readonly hint: string,
  ) {
    super(reason);
  }
}
