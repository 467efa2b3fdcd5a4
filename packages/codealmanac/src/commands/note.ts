import type { Command } from "commander";
import type { CommandDefinition } from "../shell.js";
import { typedOrPiped } from "../terminal/stdin.js";

/** No real argument can hold this character, so it can stand before one that is text. */
const AS_TEXT = "\0";

export const noteCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("note")
    .description("record what you just learned, for the next update to fold in; no agent is called")
    .argument("<text...>", "the note, or - for stdin")
    .action(async (words: string[]) => {
      const typed = words.join(" ").replaceAll(AS_TEXT, "");
      const text = typed === "-" ? await typedOrPiped(shell) : typed;
      const note = await shell.app.wiki.note({ cwd: shell.cwd, text });
      shell.print(note, () => [note.path]);
      shell.tell(["Commit the note with your work. The next `codealmanac update` folds it in."]);
    });
  const parseOptions = program.parseOptions.bind(program);
  program.parseOptions = (args) => parseOptions(withSentencesAsText(args, program, command));
};

/** A quoted sentence such as "-V prints nothing" is no option. This must come before any parsing, which reads `-V`. */
function withSentencesAsText(args: string[], program: Command, note: Command): string[] {
  const isValue = (at: number) =>
    program.options.some(
      ({ short, long, required }) => required && [short, long].includes(args[at - 1] ?? ""),
    );
  const nameAt = args.findIndex((arg, at) => !arg.startsWith("-") && !isValue(at));
  if (args[nameAt] !== note.name()) return args;
  const isSentence = (arg: string) =>
    /^-.*\s/s.test(arg) && !program.options.some(({ long }) => arg.startsWith(`${long}=`));
  return args.map((arg, at) => (at > nameAt && !isValue(at) && isSentence(arg) ? AS_TEXT + arg : arg));
}
