import * as z from "zod";
import { parseIncludeEntry } from "../included/entries.js";

const WEEK_SECONDS = 7 * 24 * 3600;

const includeEntry = z
  .string()
  .min(1)
  .superRefine((entry, context) => {
    const { fault } = parseIncludeEntry(entry);
    if (fault) context.addIssue({ code: "custom", message: `${JSON.stringify(entry)} is refused: ${fault}` });
  });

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
    include: z
      .array(includeEntry, 'expected a list of folders, files or globs, such as ["docs"]')
      .describe("Folders, files or globs of Markdown that are read beside the wiki, from the project root."),
    language: z
      .string('expected the name or the code of a language, such as "German" or "de"')
      .min(1)
      .describe("The language of the pages, by its English name or its code."),
    also: z
      .array(z.string().min(1), 'expected a list of folders, such as ["~/code/billing"]')
      .describe("Other repositories whose wikis are read too. Only your own config may hold them."),
    sourceReaders: z
      .array(z.string().min(1), 'expected a list of packages or paths, such as ["./reader.mjs"]')
      .describe("Packages or paths of source readers. Only your own config may hold them."),
    harnesses: z
      .record(z.string(), z.record(z.string(), z.unknown()))
      .describe("Options for each harness, by name. Only your own config may hold them."),
  })
  .partial();

/** The keys that a project's config may not hold, each with the reason: a clone must not have code run, or reach outside itself. */
export const USER_ONLY_KEYS = new Map([
  ["harnesses", "harness options can name a command to start"],
  ["sourceReaders", "source readers are code to load"],
  ["also", "these folders lie outside the repository"],
]);

/** The keys that say what one wiki is, and so mean nothing in the user's config. */
export const PROJECT_ONLY_KEYS = ["include", "language"];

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
