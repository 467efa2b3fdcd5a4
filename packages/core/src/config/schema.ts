import * as z from "zod";

const WEEK_SECONDS = 7 * 24 * 3600;

/** The keys of a config.json. */
export const settingsSchema = z
  .object({
    $schema: z.string(),
    version: z.literal(1, "only format 1 is known here; upgrade codealmanac"),
    harness: z.string().min(1),
    model: z.string().min(1),
    timeout: z.number().positive().max(WEEK_SECONDS, "expected at most a week, in seconds"),
    maxCost: z.number().positive(),
    dailyBudget: z.number().nonnegative(),
    strict: z.boolean(),
    allowSecrets: z.array(
      z.string().regex(/^[0-9a-f]{12}$/, "expected a fingerprint of 12 hex digits, not the text itself"),
    ),
    harnesses: z.record(z.string(), z.record(z.string(), z.unknown())),
  })
  .partial();

export type SettingValues = z.output<typeof settingsSchema>;

const asBoolean = (text: string) => z.stringbool().safeParse(text).data ?? text;
const asNumber = (text: string) => (Number.isNaN(Number(text)) ? text : Number(text));

export const VARIABLES: [variable: string, key: keyof SettingValues, parse: (text: string) => unknown][] = [
  ["CODEALMANAC_HARNESS", "harness", String],
  ["CODEALMANAC_MODEL", "model", String],
  ["CODEALMANAC_TIMEOUT", "timeout", asNumber],
  ["CODEALMANAC_MAX_COST", "maxCost", asNumber],
  ["CODEALMANAC_DAILY_BUDGET", "dailyBudget", asNumber],
  ["CODEALMANAC_STRICT", "strict", asBoolean],
];
