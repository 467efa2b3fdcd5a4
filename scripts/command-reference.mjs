/** Renders docs/commands.md from the CLI's commander program, so that the page says what `--help` says. */
export function commandReference(program) {
  const commands = leavesOf(program);
  const runFlags = sharedRunFlags(commands);
  return `${[
    "# Commands",
    "<!-- Generated from the CLI. Change the help texts in packages/codealmanac/src/commands, then run `npm run docs`. -->",
    "This page lists every command and flag, as `--help` does. [Runs](runs.md#errors) explains the exit\n" +
      "statuses, and [Codes](codes.md) lists the errors.",
    table(
      ["Command", "What it does"],
      program.commands.map((command) => [linkTo(command), sentence(command.description())]),
    ),
    "## Flags of every command",
    termTable(program, program.createHelp().visibleOptions(program)),
    "## Flags of a run",
    "The commands that start a [run](runs.md) share these flags.",
    termTable(program, runFlags),
    ...program.commands.flatMap((command) => sectionOf(command, runFlags)),
  ].join("\n\n")}\n`;
}

const leavesOf = (command) => (command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command]);
const pathOf = (command) => (command.parent ? [...pathOf(command.parent), command.name()] : []);
const linkTo = (command) => `[\`${command.name()}\`](#${command.name()})`;
const sameOption = (a) => (b) => a.flags === b.flags && a.description === b.description;

/** The flags that `ingest` and `build` have in common are those that every workflow gets. */
function sharedRunFlags(commands) {
  const optionsOf = (name) => commands.find((command) => command.name() === name).options;
  return optionsOf("ingest").filter((option) => optionsOf("build").some(sameOption(option)));
}

function sectionOf(command, runFlags) {
  const path = pathOf(command);
  const heading = `${"#".repeat(path.length + 1)} ${path.join(" ")}`;
  const about = [
    sentence(command.description()),
    ...command.aliases().map((alias) => `You can also call it \`${alias}\`.`),
  ];
  if (command.commands.length > 0)
    return [heading, about.join(" "), ...command.commands.flatMap((child) => sectionOf(child, runFlags))];

  const takesRunFlags = runFlags.every((flag) => command.options.some(sameOption(flag)));
  if (takesRunFlags) about.push("It also takes the [flags of a run](#flags-of-a-run).");
  const own = command.options.filter((option) => !takesRunFlags || !runFlags.some(sameOption(option)));
  const usage = ["codealmanac", ...path, ...command.registeredArguments.map(argumentTerm)].join(" ");
  const extra = addedHelpOf(command);
  return [
    heading,
    `\`${usage}\``,
    about.join(" "),
    termTable(command, own),
    extra && `\`\`\`text\n${extra}\n\`\`\``,
  ].filter(Boolean);
}

function argumentTerm(argument) {
  const name = argument.name() + (argument.variadic ? "..." : "");
  return argument.required ? `<${name}>` : `[${name}]`;
}

/** The text that a command appends to its help with `addHelpText`, which commander prints from an event. */
function addedHelpOf(command) {
  const parts = [];
  command.emit("afterHelp", { error: false, command, write: (text) => parts.push(text) });
  return parts.join("").trim();
}

function termTable(command, options) {
  const help = command.createHelp();
  const described = command.registeredArguments.filter((argument) => argument.description);
  const rows = [
    ...described.map((argument) => [argumentTerm(argument), help.argumentDescription(argument)]),
    ...options
      .filter(({ hidden }) => !hidden)
      .map((option) => [option.flags, help.optionDescription(option)]),
  ];
  if (rows.length === 0) return "";
  return table(
    [described.length > 0 ? "Argument or flag" : "Flag", "Meaning"],
    rows.map(([term, text]) => [`\`${term}\``, sentence(text)]),
  );
}

const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1).replaceAll("<", "\\<")}.`;

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}
