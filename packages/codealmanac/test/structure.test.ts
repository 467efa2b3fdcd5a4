import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const sourcesIn = (dir) =>
  readdirSync(join(root, dir), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [file.replaceAll("\\", "/"), read(dir, file)]);
const packages = readdirSync(join(root, "packages")).filter((name) =>
  existsSync(join(root, "packages", name, "src")),
);
const core = sourcesIn("packages/core/src");
const everything = packages.flatMap((name) =>
  sourcesIn(`packages/${name}/src`).map(([file, text]) => [`${name}/${file}`, text]),
);

/** A folder of core imports only from those before it. The files at its top may import from all. */
const ORDER = [
  "model",
  "ports",
  "project",
  "check",
  "read",
  "write",
  "pipeline",
  "features",
  "workflows",
  "diagnostics",
];
const rankOf = (file) => (file.includes("/") ? ORDER.indexOf(file.split("/")[0]) : ORDER.length);
const importsOf = (file, text) =>
  ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(file, "..", fileName));
const outOfOrder = (files) =>
  files.flatMap(([file, text]) =>
    importsOf(file, text)
      .filter((to) => rankOf(to) > rankOf(file))
      .map((to) => `${file} imports ${to}`),
  );

/** The features and workflows that reach themselves through others. */
function inCycles(files) {
  const unitOf = (file) => /^(?:features|workflows)\/[^/]+/.exec(file)?.[0];
  const uses = files.flatMap(([file, text]) => importsOf(file, text).map((to) => [unitOf(file), unitOf(to)]));
  const edges = uses.filter(([from, to]) => from && to && from !== to);
  return [...new Set(edges.map(([from]) => from))].filter((start) => {
    const reached = new Set(edges.filter(([from]) => from === start).map(([, to]) => to));
    for (const unit of reached) for (const [from, to] of edges) if (from === unit) reached.add(to);
    return reached.has(start);
  });
}

test("core has the folders of its order, and each says what it is for", () => {
  const folders = new Set(core.filter(([file]) => file.includes("/")).map(([file]) => file.split("/")[0]));
  expect([...folders].sort()).toEqual(ORDER.toSorted());
  expect(ORDER.filter((folder) => !existsSync(join(root, "packages/core/src", folder, "README.md")))).toEqual(
    [],
  );
});

test("core's imports follow its order, and form no cycle", () => {
  expect(outOfOrder(core)).toEqual([]);
  expect(inCycles(core)).toEqual([]);
});

test.each([
  ["model/a.ts", 'import type { Ports } from "../ports/ports.js";'],
  ["read/a.ts", 'await import("../features/stale/stale.js");'],
  ["workflows/sync/a.ts", 'export * from "../../app.js";'],
])("%s may not say %s", (file, text) => {
  expect(outOfOrder([[file, text]])).toHaveLength(1);
});

test("features may not form a cycle", () => {
  const using = (from, to) => [`features/${from}/x.ts`, `import "../${to}/x.js";`];
  expect(inCycles([using("a", "b"), using("b", "c"), using("c", "b")])).toEqual(["features/b", "features/c"]);
});

test("no type name is declared twice", () => {
  const declared = everything.flatMap(([file, text]) =>
    [...text.matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)].map(([, name]) => ({ name, file })),
  );
  expect(declared.length).toBeGreaterThan(100);
  expect(
    declared.filter((one) => declared.some((other) => other !== one && other.name === one.name)),
  ).toEqual([]);
});

test("every type that a package's API mentions can be imported", () => {
  const reports = readdirSync(join(root, "api/current/types"));
  expect(read("scripts/api/type-report.mjs")).toContain("Mentioned but not importable");
  expect(
    reports.filter((name) => read("api/current/types", name).includes("Mentioned but not importable")),
  ).toEqual([]);
});

const typed = new Set(
  [...read("packages/core/src/model/codes.ts").matchAll(/\| "([a-z-]+)"/g)].map(([, code]) => code),
);

test("docs/codes.md explains each code once", () => {
  const documented = [...read("docs/codes.md").matchAll(/^\| `([a-z-]+)` \|/gm)].map(([, code]) => code);
  expect(documented.sort()).toEqual([...typed].sort());
});

test("the types list the codes that the source uses, and no others", () => {
  const source = everything
    .filter(([file]) => file !== "core/model/codes.ts")
    .map(([, text]) => text)
    .join("\n");
  // `custom` is zod's.
  const raised = /(?:AlmanacError\(|problemsError\(|\berror\(|\bhold\(|\bcode:)\s*"(?!custom")([a-z-]+)"/g;
  expect([...source.matchAll(raised)].map(([, code]) => code).filter((code) => !typed.has(code))).toEqual([]);
  expect([...typed].filter((code) => !source.includes(`"${code}"`))).toEqual([]);
});

test("each row of docs/guarantees.md names tests that exist", () => {
  const rows = read("docs/guarantees.md").match(/^\| (?!Guarantee).*/gm);
  expect(rows.length).toBeGreaterThan(10);
  for (const row of rows) {
    const named = row.match(/packages\/[\w/-]+\.test\.ts/g) ?? [];
    expect(named, row).not.toEqual([]);
    expect(named.filter((file) => !existsSync(join(root, file)))).toEqual([]);
  }
});
