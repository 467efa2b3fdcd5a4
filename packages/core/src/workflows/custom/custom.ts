import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import { describeIssues, method } from "../../pipeline/harness/contract.js";
import { createSourceSet } from "../../pipeline/inputs/source-set.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import type { Task, Workflow, WorkflowContext } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";

/** Budgets, positions and checkpoints go by the workflow's name, so a caller's must not pass for one of these. */
const BUILT_IN = ["build", "correct", "garden", "ingest", "sync"];

// Both are strict, since a misspelt `readonly` would start a run that writes.
const workflowSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[A-Za-z][A-Za-z0-9-]{0,39}$/, "expected up to 40 letters, digits and hyphens")
    .refine((name) => !BUILT_IN.includes(name), "that name belongs to a built-in workflow"),
  readOnly: z.boolean().optional(),
  prepare: method,
});

const origin = z.object({ id: z.string(), type: z.string() }).catchall(z.string());
const taskSchema = z
  .strictObject({
    inputs: z.array(z.string()),
    sources: z
      .array(z.object({ label: z.string(), text: z.string(), origin }))
      .refine(
        (all) => new Set(all.map((each) => each.origin.id)).size === all.length,
        "two have the same origin.id",
      ),
    sourceMemory: z.enum(["none", "skip-known", "resend-known"]),
    warnings: z.array(z.object({ code: z.string(), message: z.string() })),
    details: z.record(z.string(), z.unknown()).refine(isJson, "expected data that JSON can hold"),
    withoutHarness: z.boolean(),
    conduct: method,
    afterwards: method,
  })
  .partial();

/** Gives the function that runs a caller's own workflow. What it hands over is checked first, like any other input. */
export function customWorkflow(workflow: Workflow): (ports: Ports, options: RunOptions) => Promise<Run> {
  requireValid("the workflow", workflowSchema, workflow);
  async function prepare(context: WorkflowContext): Promise<Task> {
    const task = await workflow.prepare(context);
    requireValid(`the task that ${workflow.name} prepared`, taskSchema, task);
    const sources = createSourceSet();
    for (const { label, text, origin } of task.sources ?? []) sources.add({ label, text, origin });
    // A task may be an instance of a class, whose methods a spread would leave behind.
    return {
      ...task,
      sources: sources.all(),
      conduct: task.conduct?.bind(task),
      afterwards: task.afterwards?.bind(task),
    };
  }
  return (ports, options) => {
    refuseReadOnlyOption(options);
    return runWorkflow(ports, { name: workflow.name, readOnly: workflow.readOnly, prepare }, options);
  };
}

/** An unknown option brings only a warning, but ignoring this one would start a run that writes. */
function refuseReadOnlyOption(options: RunOptions): void {
  const key = Object.keys(options).find((each) => /^read[-_]?only$/i.test(each));
  if (!key) return;
  throw new AlmanacError("usage", `there is no option \`${key}\`, so no run was started`, {
    hint: "Put `readOnly: true` in the workflow, beside its `name`.",
  });
}

function isJson(value: unknown): boolean {
  try {
    return JSON.stringify(value) !== undefined;
  } catch {
    // A cycle or a BigInt.
    return false;
  }
}

function requireValid(what: string, schema: z.ZodType, value: unknown): void {
  const { error } = schema.safeParse(value);
  if (!error) return;
  throw new AlmanacError("usage", `${what} is not valid, so no run was started (${describeIssues(error)})`, {
    hint: "The types `Workflow` and `Task` list the fields.",
  });
}
