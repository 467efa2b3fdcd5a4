import * as z from "zod";

const WEEK_SECONDS = 7 * 24 * 3600;

/** The keys of a config.json. */
export const settingsSchema = z
  .object({
    $schema: z.string(),
    version: z.literal(1, "only format 1 is known here; upgrade codealmanac"),
    harness: z.string().min(1).describe("A built-in name or, in your own config, a package name or a path."),
    model: z.string().min(1).describe("The model that the agent uses."),
    timeout: z
      .number()
      .positive()
      .max(WEEK_SECONDS, "expected at most a week, in seconds")
      .describe("The seconds that the agent has."),
    maxCost: z.number().positive().describe("The most that one run may spend, in US dollars."),
    dailyBudget: z
      .number()
      .nonnegative()
      .describe("The most that sync and update may spend in 24 hours, in US dollars."),
    strict: z.boolean().describe("Allow nothing uncommitted in the wiki, and no change outside it."),
    allowSecrets: z.array(
      z.string().regex(/^[0-9a-f]{12}$/, "expected a fingerprint of 12 hex digits, not the text itself"),
    ),
    ignore: z
      .array(z.string().min(1), 'expected a list of globs, such as ["examples/**"]')
      .describe("Globs of code that says nothing to the wiki, from the project root."),
    sourceReaders: z
      .array(z.string().min(1), 'expected a list of packages or paths, such as ["./reader.mjs"]')
      .describe("Packages or paths of source readers. Only your own config may hold them."),
    harnesses: z
      .record(z.string(), z.record(z.string(), z.unknown()))
      .describe("Options for each harness, by name. Only your own config may hold them."),
  })
  .partial();

/** The keys that a project's config may not hold, each with the reason: a clone must not have code run. */
export const USER_ONLY_KEYS = new Map([
  ["harnesses", "harness options can name a command to start"],
  ["sourceReaders", "source readers are code to load"],
]);

export const DEFAULTS = { timeout: 15 * 60, dailyBudget: 5, strict: false };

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
