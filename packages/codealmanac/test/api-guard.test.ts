import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Command, Option } from "commander";
import { afterAll, describe, expect, test } from "vitest";
import { helpFacts } from "../../../scripts/api/cli-help.mjs";
import { factBreaks, fieldFacts } from "../../../scripts/api/facts.mjs";
import { schemaFacts } from "../../../scripts/api/mcp.mjs";
import { loadProgram } from "../../../scripts/api/program.mjs";
import { outdatedReports, writeReports } from "../../../scripts/api/report-files.mjs";
import { typeBreaks } from "../../../scripts/api/type-breaks.mjs";
import { typeReport } from "../../../scripts/api/type-report.mjs";

const root = mkdtempSync(join(tmpdir(), "api-guard-"));
afterAll(() => rmSync(root, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), typeof text === "string" ? text : JSON.stringify(text));
}

describe("types", () => {
  const RELEASED = `
    export interface Run { id: string; code: string; status: "done" | "failed"; cost?: number; parts: Run[] }
    interface Request { cwd: string; limit?: number; mode?: "a" | "b" }
    interface Port { read(path: string): Promise<string> }
    export interface App { run(request: Request): Promise<Run> }
    export declare function create(port: Port): App;
    export declare function serve(app: App): void;
    export declare class Failure { constructor(reason: string); hint: string }
    export {};`;
  // Each row: what is replaced, by what, and the break that this causes, if any.
  const CHANGES = [
    ["code: string", 'code: "usage" | (string & {})'],
    ["reason: string", 'reason: "usage" | (string & {})'],
    ["id: string", "id: string; extra: number"],
    ["cwd: string", "cwd?: string; extra?: number"],
    ['"a" | "b"', '"a" | "b" | "c"'],
    ["port: Port", "port: Port, extra?: number"],
    ["path: string", "path: string, extra: number"],
    ["Port {", "Port { close?(): void;"],
    ["App { run", "App { extra(): void; run"],
    [/Request/g, "Renamed"],
    ["export declare function serve", "declare function serve", "serve: the export is gone"],
    ["export interface Run", "interface Run", "Run: the export is gone"],
    ["class Failure { constructor(reason: string);", "interface Failure {", "Failure: the export is gone"],
    ["cost?: number;", "", "Run.cost: is gone"],
    ["limit?: number;", "", "(argument 1).limit: is gone"],
    ["id: string", "id?: string", "Run.id: may now be missing"],
    ["id: string", "id: number", "Run.id: was string, is now number"],
    ["id: string", "id: any", "Run.id: was string, is now any"],
    ['"failed"', '"failed" | "held"', "Run.status: was"],
    ['"a" | "b"', '"a"', ".mode: was"],
    ["cwd: string", "cwd: string; extra: number", ".extra: is newly required"],
    ["limit?", "limit", ".limit: is newly required"],
    ["port: Port", "port: Port, extra: number", "create(argument 2): is newly required"],
    ["reason: string", 'reason: "usage"', "Failure(argument 1): was string"],
    ["Port {", "Port { close(): void;", ".close: is newly required"],
    ["path: string", "path: string | number", ".read(argument 1): was string"],
    ["Promise<string>", "Promise<number>", ".read(): was string, is now number"],
  ];
  const addPackage = (folder, source, types = "index.d.ts") => {
    write(`packages/${folder}/package.json`, { name: folder, exports: { ".": { types } } });
    write(`packages/${folder}/index.ts`, source);
    write(`released/types/${folder}/${types}`, RELEASED);
    return { specifier: folder, folder, types };
  };

  function compile() {
    const compilerOptions = { strict: true, lib: ["ES2023"], types: [], module: "preserve" };
    write("tsconfig.base.json", {
      compilerOptions: { ...compilerOptions, paths: { "*": ["./packages/*/index.ts"] } },
    });
    const entries = CHANGES.map(([from, to], index) => addPackage(`p${index}`, RELEASED.replace(from, to)));
    write("packages/moved/inner.ts", `// A comment.\n${RELEASED.split("\n").reverse().join("\n")}`);
    entries.push(addPackage("same", RELEASED), addPackage("moved", 'export * from "./inner";'));
    write("released/entry-points.json", [...entries, { specifier: "same/schema.json", folder: "same" }]);
    return loadProgram(root, [join(root, "released")]);
  }
  const program = compile();
  const breaksOf = (specifier) =>
    typeBreaks(program.checker, new Map([[specifier, program.released[0].get(specifier)]]), program.current);

  test.each(CHANGES.map(([from, to, expected], index) => ({ from, to, expected, index })))(
    "$from to $to: $expected",
    ({ from, to, expected, index }) => {
      expect(RELEASED.replace(from, to)).not.toBe(RELEASED);
      if (expected) expect(breaksOf(`p${index}`).join("\n")).toContain(expected);
      else expect(breaksOf(`p${index}`)).toEqual([]);
    },
  );

  test("a removed entry point is a break", () => {
    expect(breaksOf("same/schema.json")).toEqual(["same/schema.json: the entry point is gone"]);
  });

  test("the report ignores files, comments and order, and shows the types that cannot be imported", () => {
    const report = (specifier) => typeReport(program, specifier).replace(/^.*/, "");
    expect(report("moved")).toBe(report("same"));
    expect(report("p0")).not.toBe(report("same"));
    expect(report("same").split("not importable")[1]).toContain("type Request = {\n  cwd: string;");
  });
});

describe("commands", () => {
  const facts = (usage, ...options) => {
    const command = new Command("show").arguments(usage);
    for (const option of options)
      command.addOption(typeof option === "string" ? new Option(option, "text") : option);
    return { show: helpFacts(command.helpInformation()) };
  };
  const format = (...choices) => new Option("--format <name>", "a long text ".repeat(5)).choices(choices);
  const released = facts("<page> [words...]", "-y, --yes", format("text", "github"));

  test("new flags, choices and optional arguments pass", () => {
    const now = facts("[renamed] [words...]", "-y, --yes", "--new", format("text", "github", "new"));
    expect(factBreaks(released, now)).toEqual([]);
  });

  test("a lost flag or choice, and a new demand, fail", () => {
    expect(factBreaks(released, facts("<page> <word>", "--yes <who>", format("text")))).toEqual([
      "show: lost argument 2 repeats",
      "show: lost flag -y",
      "show: lost flag --yes",
      "show: lost flag --format github",
      "show: now requires argument 2",
    ]);
  });
});

test("a JSON field may be added, but neither removed nor given another type", () => {
  const breaks = (now) => factBreaks({ list: fieldFacts([{ id: "a" }]) }, { list: fieldFacts(now) });
  expect(breaks([{ id: "b", extra: 1 }])).toEqual([]);
  expect(breaks([{}])).toEqual(["list: lost $[].id: string"]);
  expect(breaks([{ id: 1 }])).toEqual(["list: lost $[].id: string"]);
});

test("a tool's input may demand less and its output promise more, but not the reverse", () => {
  const schema = (required) => ({ type: "object", properties: { id: { type: "string" } }, required });
  const breaks = (flow, old, now) =>
    factBreaks(schemaFacts(schema(old), "tool", flow), schemaFacts(schema(now), "tool", flow));
  expect([...breaks("in", ["id"], []), ...breaks("out", [], ["id"])]).toEqual([]);
  expect(breaks("in", [], ["id"])).toEqual(["tool: now requires id"]);
  expect(breaks("out", ["id"], [])).toEqual(["tool: lost always has id"]);
});

test.each([
  ["cli-commands", "codealmanac runs undo"],
  ["cli-results", "codealmanac stale --check --json"],
  ["mcp", "tool search"],
  ["viewer", "GET /data/graph.json"],
])("the frozen %s report misses %s once it is removed", (name, subject) => {
  const file = new URL(`../../../api/released/0.1.0/behaviour/${name}.json`, import.meta.url);
  const released = JSON.parse(readFileSync(file, "utf8"));
  expect(factBreaks(released, { ...released, [subject]: undefined })).toEqual([`${subject}: is gone`]);
});

test("a changed, missing or left-over report is out of date", () => {
  const dir = join(root, "reports");
  writeReports(dir, { changed: "1", left: "1", same: "1" });
  expect(outdatedReports(dir, { changed: "2", missing: "1", same: "1" })).toEqual([
    "changed",
    "left",
    "missing",
  ]);
});
