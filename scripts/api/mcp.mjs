import { once } from "node:events";
import { createInterface } from "node:readline";
import { fieldFacts } from "./facts.mjs";

/** The arguments with which each tool is really called. Its output schema names only some of its fields. */
const CALLS = {
  search: { query: "retries" },
  show: { page: "retries" },
  context: { files: ["src/retry.ts"] },
  list: {},
  stale: {},
  note: { text: "Each wait is capped at a minute." },
  ingest: { note: "# Backoff\n\nEach wait is twice the last.\n" },
};
const LIMITS = /^(?:min|max|exclusive|pattern|format|multipleOf|uniqueItems)/;

export async function readMcpServer(project) {
  const subjects = {};
  await withServer(project, [], async (ask) => {
    subjects["tools without a flag"] = (await ask("tools/list")).tools.map(({ name }) => name);
  });
  project.commit();
  await withServer(project, ["--allow-note", "--allow-ingest", "--harness", "verbatim"], async (ask) => {
    for (const { name, inputSchema, outputSchema, annotations = {} } of (await ask("tools/list")).tools) {
      if (!CALLS[name]) throw new Error(`Add a call of the tool ${name} to scripts/api/mcp.mjs.`);
      const result = await ask("tools/call", { name, arguments: CALLS[name] });
      if (result.isError) throw new Error(`The tool ${name} failed: ${JSON.stringify(result.content)}`);
      subjects[`tool ${name}`] = Object.entries(annotations).map(([key, value]) => `${key}: ${value}`);
      subjects[`tool ${name} result`] = fieldFacts(result);
      Object.assign(subjects, schemaFacts(inputSchema, `tool ${name} input`, "in"));
      if (outputSchema) Object.assign(subjects, schemaFacts(outputSchema, `tool ${name} output`, "out"));
    }
    const { resourceTemplates } = await ask("resources/templates/list");
    for (const { uriTemplate, name, mimeType } of resourceTemplates)
      subjects[`resource ${uriTemplate}`] = [`name ${name}`, `type ${mimeType}`];
    subjects["resources/list"] = fieldFacts(await ask("resources/list"));
    subjects["resources/read"] = fieldFacts(
      await ask("resources/read", { uri: "codealmanac://pages/retries" }),
    );
  });
  return subjects;
}

/** Each field of a JSON Schema is a subject. What is a demand of an input is a promise of an output. */
export function schemaFacts(schema, subject, flow) {
  const rule = flow === "in" ? "requires" : "always has";
  const kinds = schema.anyOf ?? [schema];
  const facts = kinds.flatMap((kind) => [
    ...[kind.type ?? []].flat().map((type) => `type ${type}`),
    ...(kind.enum ?? []).map((value) => `value ${value}`),
    ...(kind.enum ? [`${rule} a listed value`] : []),
    ...(kind.required ?? []).map((name) => `${rule} ${name}`),
    ...Object.keys(kind)
      .filter((key) => LIMITS.test(key))
      .map((key) => `${rule} ${key} ${kind[key]}`),
  ]);
  const parts = kinds.flatMap(({ properties = {}, items }) => [
    ...Object.entries(properties).map(([name, field]) => schemaFacts(field, `${subject}.${name}`, flow)),
    ...(items ? [schemaFacts(items, `${subject}[]`, flow)] : []),
  ]);
  return Object.assign({ [subject]: facts }, ...parts);
}

async function withServer(project, flags, use) {
  const server = project.start(["mcp", ...flags]);
  const closed = once(server, "close");
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  async function ask(method, params = {}) {
    send({ id: ++id, method, params });
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const answer = JSON.parse(line.value);
      if (answer.error) throw new Error(`${method} failed: ${answer.error.message}`);
      if (answer.id === id) return answer.result;
    }
    throw new Error(`The MCP server ended before it answered ${method}.`);
  }
  try {
    await ask("initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "api", version: "1" },
    });
    send({ method: "notifications/initialized" });
    await use(ask);
  } finally {
    server.stdin.end();
    await closed;
  }
}
