// Loads the source readers that the user's config names. They are other people's code, often plain JavaScript,
// so both what they export and what they answer are checked here, and the rest of core can trust the types.
import * as z from "zod";
import { AlmanacError, messageOf } from "../../model/errors.js";
import type { Ports } from "../../ports/ports.js";
import type { ConversationStore, SourceLoader, SourceReader } from "../../ports/sources.js";
import type { Project } from "../../project/project.js";
import { configPath } from "../../project/settings/layers.js";
import { loadSettings } from "../../project/settings/settings.js";
import { userConfigDir } from "../../project/state-folders.js";
import { describeIssues, method } from "../harness/contract.js";

const extension = z.string().regex(/^\.[^.A-Z]+$/, 'expected one ending in lower case, such as ".odt"');
const readerSchema = z
  .object({
    name: z.string().min(1),
    read: method.optional(),
    documents: z.object({ extensions: z.array(extension), extract: method }).optional(),
    conversations: z
      .object({
        list: method,
        describe: method,
        read: method,
        anchorAt: method.optional(),
        marks: method.optional(),
      })
      .optional(),
  })
  .refine((reader) => reader.read ?? reader.documents ?? reader.conversations, {
    error: "expected one of read, documents and conversations",
  });

const count = z.int().nonnegative();
const textSchema = z.object({
  label: z.string().min(1),
  text: z.string(),
  origin: z.object({ type: z.string().min(1) }).catchall(z.string()),
});
const listingSchema = z.array(z.object({ path: z.string(), size: count, modifiedMs: z.number() }));
const descriptionSchema = z
  .object({ id: z.string(), agent: z.string(), cwd: z.string(), forkedFrom: z.string().optional() })
  .optional();
const marksSchema = z.array(z.string().regex(/^\S+$/, "expected no white space"));
const recalledSchema = z.object({ marks: marksSchema, anchor: z.string().optional() });
const partSchema = textSchema.extend({
  end: count,
  more: z.boolean(),
  said: count,
  edits: count,
  marks: marksSchema.optional(),
});

/** Every reader, in the order in which they are asked: the user's own, then those that are wired in. */
export async function allSourceReaders(ports: Ports, project: Project): Promise<SourceReader[]> {
  return [...(await loadConfiguredReaders(ports, project)), ...(ports.sources ?? [])];
}

export async function loadConfiguredReaders(
  { sourceLoader }: Ports,
  project: Project,
): Promise<SourceReader[]> {
  if (!sourceLoader) return [];
  const readers: SourceReader[] = [];
  for (const name of new Set(loadSettings(project).sourceReaders)) {
    readers.push(...(await loadReaders(sourceLoader, name, configPath(project, "user"))));
  }
  return readers;
}

async function loadReaders(loader: SourceLoader, name: string, configFile: string): Promise<SourceReader[]> {
  const orRemove = `or remove it from sourceReaders in ${configFile}.`;
  const folder = userConfigDir();
  let made: unknown[] | undefined;
  try {
    made = await loader.load(name, { folder });
  } catch (cause) {
    const message = `the source reader ${name} failed to load: ${messageOf(cause)}`;
    throw new AlmanacError("source-reader-invalid", message, { hint: `Mend it, ${orRemove}`, cause });
  }
  if (!made) {
    throw new AlmanacError("source-reader-not-found", `there is no source reader "${name}"`, {
      hint: `Paths and packages are looked for from ${folder}, never from the project. Put it there, ${orRemove}`,
    });
  }
  return made.map((reader) => {
    assertReader(reader, name, `Have its default export return a SourceReader, ${orRemove}`);
    return withCheckedAnswers(reader);
  });
}

/** The reader itself is kept, and not zod's copy, since its methods may use `this`. */
function assertReader(value: unknown, name: string, hint: string): asserts value is SourceReader {
  const { error } = readerSchema.safeParse(value);
  if (!error) return;
  const message = `${name} does not give a source reader: ${describeIssues(error)}`;
  throw new AlmanacError("source-reader-invalid", message, { hint });
}

function withCheckedAnswers(reader: SourceReader): SourceReader {
  const { name, documents, conversations } = reader;
  return {
    name,
    read: (input, context) =>
      callReader(
        name,
        "read",
        z.array(textSchema).optional(),
        () => reader.read?.(input, context),
        context.signal,
      ),
    documents: documents && {
      extensions: documents.extensions,
      extract: (file) =>
        callReader(name, `extract of ${file.label}`, z.string(), () => documents.extract(file)),
    },
    conversations: conversations && checkedConversations(name, conversations),
  };
}

function checkedConversations(name: string, store: ConversationStore): ConversationStore {
  return {
    list: () => callReader(name, "conversations.list", listingSchema, () => store.list()),
    describe: (path) =>
      callReader(name, "conversations.describe", descriptionSchema, () => store.describe(path)),
    anchorAt:
      store.anchorAt &&
      ((path, position) =>
        callReader(name, "conversations.anchorAt", z.string(), () => store.anchorAt?.(path, position))),
    marks:
      store.marks &&
      ((path, options) =>
        callReader(
          name,
          "conversations.marks",
          recalledSchema,
          () => store.marks?.(path, options),
          options.signal,
        )),
    read(path, options) {
      // Otherwise sync would ask for the same part for ever.
      const advancing = partSchema.refine(({ more, end }) => !more || end > options.from, {
        error: "expected end to be past from, since more is true",
      });
      return callReader(
        name,
        "conversations.read",
        advancing,
        () => store.read(path, options),
        options.signal,
      );
    },
  };
}

/** Makes one call of the reader `name`, and blames that reader for a failure or an answer of the wrong shape. */
async function callReader<T>(
  name: string,
  what: string,
  schema: z.ZodType<T>,
  call: () => unknown,
  signal?: AbortSignal,
): Promise<T> {
  let answer: unknown;
  try {
    answer = await call();
  } catch (cause) {
    if (cause instanceof AlmanacError || signal?.aborted) throw cause;
    throw new AlmanacError("input-unreadable", `the ${name} reader failed in ${what}: ${messageOf(cause)}`, {
      cause,
    });
  }
  const parsed = schema.safeParse(answer);
  if (parsed.success) return parsed.data;
  const message = `the ${name} reader gave a wrong answer to ${what}: ${describeIssues(parsed.error)}`;
  throw new AlmanacError("source-reader-invalid", message, {
    hint: "Mend the reader, or remove it from sourceReaders in your config.",
  });
}
