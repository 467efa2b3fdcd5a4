import { Option } from "commander";
import type { CommandDefinition } from "../shell.js";
import { REVIEW_FORMATS } from "../terminal/review/formats.js";
import { remarksOf } from "../terminal/review/remarks.js";

interface ReviewFlags {
  base?: string;
  format?: keyof typeof REVIEW_FORMATS;
}

export const reviewCommand: CommandDefinition = (program, shell) => {
  program
    .command("review")
    .description("show what the wiki says about the changes of this branch; needs no model")
    .option("--base <ref>", "compare with where HEAD left this ref (default: the default branch)")
    .addOption(new Option("--format <format>", "how to print it").choices(["text", "github", "markdown"]))
    .action(async ({ base, format = "text" }: ReviewFlags) => {
      const review = await shell.app.wiki.review({ cwd: shell.cwd, base });
      shell.print(review, () => REVIEW_FORMATS[format](remarksOf(review)));
    });
};
