import { z } from "zod";
import type { DrawnLine } from "./drawing.js";

const annotationSchema = z.object({
  subtype: z.string().nullish(),
  rect: z.array(z.number()),
  quadPoints: z.instanceof(Float32Array).nullish().catch(undefined),
  contentsObj: z.object({ str: z.string() }).nullish(),
  fieldName: z.string().nullish(),
  alternativeText: z.string().nullish(),
  fieldValue: z
    .union([z.string(), z.array(z.string())])
    .nullish()
    .catch(undefined),
  exportValue: z.string().nullish(),
  buttonValue: z.string().nullish(),
  checkBox: z.boolean().nullish(),
  radioButton: z.boolean().nullish(),
});
type PdfAnnotation = z.infer<typeof annotationSchema>;

/** What was added to a page afterwards: filled-in fields, comments, attached files, and lines through its words. */
export function readAnnotations(found: unknown[]): {
  notes: string[];
  rules: DrawnLine[];
  attachments: number;
} {
  const annotations = found.flatMap((one) => annotationSchema.safeParse(one).data ?? []);
  return {
    notes: annotations.flatMap((one) => noteOf(one) ?? []),
    rules: annotations.filter(({ subtype }) => subtype === "StrikeOut").flatMap(rulesOf),
    attachments: annotations.filter(({ subtype }) => subtype === "FileAttachment").length,
  };
}

function noteOf(annotation: PdfAnnotation): string | undefined {
  const { subtype, contentsObj, fieldValue, checkBox, radioButton, exportValue, buttonValue } = annotation;
  if (subtype === "Popup" || subtype === "Link") return undefined;
  if (subtype !== "Widget") return contentsObj?.str.trim() ? `Comment: ${contentsObj.str.trim()}` : undefined;
  const name = annotation.alternativeText || annotation.fieldName;
  if (checkBox)
    return `[${fieldValue && fieldValue !== "Off" && fieldValue === exportValue ? "x" : " "}] ${name}`;
  if (radioButton && fieldValue !== buttonValue) return undefined;
  const value = [fieldValue ?? []].flat().join(", ");
  return value ? `${name}: ${value}` : undefined;
}

/** Each marked stretch has four corners: upper left, upper right, lower left and lower right. */
function rulesOf({
  quadPoints,
  rect: [left = 0, bottom = 0, right = 0, top = 0],
}: PdfAnnotation): DrawnLine[] {
  const points = quadPoints ?? [left, top, right, top, left, bottom, right, bottom];
  return Array.from({ length: points.length / 8 }, (_, at) => {
    const [x0 = 0, upper = 0, x1 = 0, , , lower = 0] = points.slice(at * 8, at * 8 + 8);
    return { left: x0, right: x1, y: lower + 0.45 * (upper - lower) };
  });
}
