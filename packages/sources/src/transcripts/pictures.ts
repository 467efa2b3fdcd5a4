import { listAt, textAt } from "./record.js";

const PICTURE_BLOCK = /^(?:image|local_image|input_image)$/;

/** Says that a message had pictures, since its words may make no sense without them. Gives one text or none. */
export function pictureMarker(content: unknown, attached: unknown[] = []): string[] {
  const blocks = listAt(content).filter((block) => PICTURE_BLOCK.test(textAt(block, "type") ?? ""));
  const count = blocks.length + attached.length;
  if (count === 0) return [];
  return [count === 1 ? "[1 picture is left out]" : `[${count} pictures are left out]`];
}
