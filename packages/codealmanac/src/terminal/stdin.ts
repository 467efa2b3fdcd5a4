import type { Shell } from "../shell.js";

/** Typed text is read before a progress line starts to draw over it. */
export async function typedOrPiped(shell: Shell) {
  const { stdin } = shell.host;
  if (!stdin.isTTY) return stdin;
  shell.tell(["Type the note, then press Ctrl-D."]);
  return (await import("node:stream/consumers")).text(stdin);
}
