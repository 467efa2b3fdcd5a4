import { AlmanacError } from "@codealmanac/core";
import * as z from "zod";

export type ConfigValue = string | number | boolean | ConfigValue[] | { [key: string]: ConfigValue };

export interface CodexOptions {
  /** The program's name or path. `codex` unless set. */
  command?: string;
  /** Keeps the user's `config.toml`, which is where a custom provider is defined. */
  userConfig?: boolean;
  /** More Codex settings, by dotted key. Each is passed with `-c`. */
  config?: Record<string, ConfigValue>;
}

const KEY = /^\w[\w-]*(\.[\w-]+)*$/;
const SANDBOX_KEY = /^(sandbox_\w+|permissions|default_permissions|approval_policy)(\.|$)/;

const Value: z.ZodType<ConfigValue> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.array(Value), z.record(z.string(), Value)]),
);

const Options = z.strictObject({
  command: z.string().min(1).default("codex"),
  userConfig: z.boolean().default(false),
  config: z
    .record(z.string(), Value)
    .superRefine((config, context) => {
      for (const key of Object.keys(config)) {
        const refuse = (message: string) => context.addIssue({ code: "custom", path: [key], message });
        if (!KEY.test(key)) refuse("not the name of a Codex setting");
        else if (SANDBOX_KEY.test(key)) refuse("the harness sets up the sandbox itself");
      }
    })
    .default({}),
});

export function parseOptions(options: unknown): Required<CodexOptions> {
  const parsed = Options.safeParse(options);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new AlmanacError(
    "harness-not-ready",
    `the codex harness's options are not valid: ${faults.join("; ")}`,
    {
      hint: "harnesses.codex takes `command` (text), `userConfig` (true or false) and `config` (settings by name).",
      cause: parsed.error,
    },
  );
}
