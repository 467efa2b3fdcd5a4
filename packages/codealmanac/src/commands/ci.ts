import { type Command, Option } from "commander";
import type { BranchFlags } from "../ci/steps.js";
import type { CommandDefinition } from "../shell.js";
import { type RunFlags, withAgentFlags } from "./run-options.js";

const withBranchFlags = (command: Command) =>
  command
    .addOption(
      new Option("--host <name>", "where the job runs").choices(["github", "gitlab"]).makeOptionMandatory(),
    )
    .requiredOption("--branch <name>", "the standing branch");

/** It is hidden, but teams have committed jobs that call it, so its flags must keep working. */
export const ciCommand: CommandDefinition = (program, shell) => {
  const ci = program
    .command("ci", { hidden: true })
    .description("the steps of the job that setup --ci writes");
  const steps = () => import("../ci/steps.js");
  withBranchFlags(ci.command("prepare"))
    .description("check out the standing branch, with the default branch merged in")
    .action(async (flags: BranchFlags) => (await steps()).prepareStep(shell, flags));
  const update = withAgentFlags(ci.command("update <handover>"))
    .description("update the wiki, and write the result to a file")
    .option("--harness <name>", "the harness")
    .action(async (file: string, flags: RunFlags & { maxCost: number }) =>
      (await steps()).updateStep(shell, file, flags),
    );
  // The daily budget is counted from run records, which a runner does not keep.
  update.options.find(({ long }) => long === "--max-cost")?.makeOptionMandatory();
  withBranchFlags(ci.command("publish <handover>"))
    .description("push that result, and open or refresh the pull request")
    .action(async (file: string, flags: BranchFlags) => (await steps()).publishStep(shell, file, flags));
};
