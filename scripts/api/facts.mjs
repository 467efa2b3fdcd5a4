// The reports of the CLI, the MCP server and the viewer have one form: `{ SUBJECT: [FACT, …] }`.
// A fact that starts with "requires" is a demand on the caller. Any other is a promise to the caller.

const isDemand = (fact) => fact.startsWith("requires ");

/** Subjects and promises may be added, and demands dropped. Returns a sentence for each other change. */
export function factBreaks(released, current) {
  return Object.entries(released).flatMap(([subject, old]) => {
    const now = current[subject];
    if (!now) return [`${subject}: is gone`];
    return [
      ...old
        .filter((fact) => !isDemand(fact) && !now.includes(fact))
        .map((fact) => `${subject}: lost ${fact}`),
      ...now.filter((fact) => isDemand(fact) && !old.includes(fact)).map((fact) => `${subject}: now ${fact}`),
    ];
  });
}

/** The path and type of each field in a JSON value, such as `$.changes[].path: string`. */
export function fieldFacts(value, path = "$") {
  if (Array.isArray(value))
    return [`${path}: array`, ...value.flatMap((item) => fieldFacts(item, `${path}[]`))];
  if (value === null) return [`${path}: null`];
  if (typeof value !== "object") return [`${path}: ${typeof value}`];
  return [
    `${path}: object`,
    ...Object.entries(value).flatMap(([key, field]) => fieldFacts(field, `${path}.${key}`)),
  ];
}

export function factReport(subjects) {
  const sorted = Object.keys(subjects)
    .sort()
    .map((subject) => [subject, [...new Set(subjects[subject])].sort()]);
  return `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`;
}
