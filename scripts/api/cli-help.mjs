/** The commands, aliases, arguments and flags, read from `--help`. `leaves` are the commands that do something. */
export async function readCommands(project, path = []) {
  const { stdout, stderr, status } = await project.run([...path, "--help"]);
  if (status !== 0) throw new Error(`${path.join(" ")} --help failed: ${stderr}`);
  const names = rowsOf(stdout, "Commands")
    .map((row) => row.split(/[ |]/)[0])
    .filter((name) => name !== "help");
  const children = await Promise.all(names.map((name) => readCommands(project, [...path, name])));
  return {
    subjects: Object.assign(
      { [["codealmanac", ...path].join(" ")]: helpFacts(stdout) },
      ...children.map(({ subjects }) => subjects),
    ),
    leaves: names.length > 0 ? children.flatMap(({ leaves }) => leaves) : [path.join(" ")],
  };
}

export function helpFacts(help) {
  const [usage] = help.split("\n");
  const aliases = [...usage.matchAll(/\|([\w-]+)/g)].map(([, name]) => `alias ${name}`);
  const words = (usage.match(/<.*?>|\[.*?\]/g) ?? []).filter(
    (word) => !["[options]", "[command]"].includes(word),
  );
  const args = words.flatMap((word, index) => [
    `argument ${index + 1}`,
    ...(word.includes("...") ? [`argument ${index + 1} repeats`] : []),
    ...(word.startsWith("<") ? [`requires argument ${index + 1}`] : []),
  ]);
  const flags = rowsOf(help, "Options").flatMap((row) => {
    const [term] = row.split(/ {2,}/);
    const value = term.includes("<") ? " VALUE" : "";
    const choices = /\(choices:([^)]*?)(?:default:|\))/.exec(row)?.[1].match(/".*?"/g) ?? [];
    return term
      .match(/(?<=^| )-[\w-]+/g)
      .flatMap((flag) => [
        `flag ${flag}${value}`,
        ...choices.map((choice) => `flag ${flag} ${JSON.parse(choice)}`),
      ]);
  });
  return [...aliases, ...args, ...flags];
}

/** The rows below a heading, each with its wrapped lines joined. */
function rowsOf(help, heading) {
  const section = new RegExp(`^${heading}:\\n((?: .*\\n)+)`, "m").exec(help)?.[1] ?? "";
  return section
    .replace(/\n {3,}/g, " ")
    .split("\n")
    .map((row) => row.trim())
    .filter(Boolean);
}
