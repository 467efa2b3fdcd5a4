import type { Setting } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { type Line, styled } from "../terminal/text.js";

type ConfigFlags = { global?: boolean };

const text = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
/** A list gets pasted into bug reports. `config get` gives the value. */
const masked = (each: Setting) =>
  /^harnesses\..*(?:key|token|secret|password)$/i.test(each.key) ? { ...each, value: "***" } : each;
const place = ({ source, origin }: Setting) => (origin ? `${source}: ${origin}` : source);

export const configCommand: CommandDefinition = (program, shell) => {
  const config = program.command("config").description("show or change settings");
  const command = (usage: string, description: string) =>
    config
      .command(usage, { isDefault: usage === "list" })
      .description(description)
      .option("--global", "use your own config instead of the project's");

  command("list", "show every setting, and where its value comes from").action(async (flags: ConfigFlags) => {
    const settings = (await shell.app.config.list({ cwd: shell.cwd, ...flags })).map(masked);
    const row = (each: Setting): Line => [
      `${each.key} = ${each.value === null ? "(not set)" : text(each.value)}`,
      styled("dim", `  (${place(each)})`),
    ];
    shell.print(settings, () => settings.map(row));
  });

  command("get <key>", "print one value").action(async (key: string, flags: ConfigFlags) => {
    const setting = await shell.app.config.get({ cwd: shell.cwd, key, ...flags });
    shell.print(setting, () => (setting.value === null ? [] : [text(setting.value)]));
    shell.tell([[styled("dim", setting.value === null ? "It is not set." : `From ${place(setting)}`)]]);
  });

  async function change(key: string, value: string | undefined, flags: ConfigFlags) {
    const result = await shell.app.config.set({ cwd: shell.cwd, key, value, ...flags });
    shell.print(result, () => [
      `${key} ${value === undefined ? "is not set" : `= ${text(result.value)}`} in ${result.file}`,
    ]);
  }
  command("set <key> <value>", "set a key, such as timeout or harnesses.NAME.OPTION").action(change);
  command("unset <key>", "remove a key").action((key: string, flags: ConfigFlags) =>
    change(key, undefined, flags),
  );

  config
    .command("schema")
    .description("print the JSON Schema of config.json")
    .action(async () => {
      const schema = await shell.app.config.schema();
      shell.print(schema, () => [JSON.stringify(schema, null, 2)]);
    });
};
