const README = `# This wiki

These pages hold what the code cannot say: why it is the way it is, what must stay true, and what has
gone wrong before. People and coding agents read them with \`codealmanac search\` and \`codealmanac show\`.

## Conventions

The agent that writes pages is given this file. Edit it to steer what is written, and how.

- A page has one subject, and says its main point first.
- A decision comes with its reason, and with what was rejected.
- A claim about the code cites the file that bears it out.
- What a minute with the code would tell you is left out.
`;

const TOPICS = `# Topics group pages. An entry has a slug, and may have a title, a description and parents.
# A page may use a topic that is not listed here.
topics: []
`;

/** The files of a new wiki, by path from the project root. */
export function scaffold(wikiDir: string): { path: string; after: Buffer }[] {
  return [
    { path: `${wikiDir}/README.md`, after: Buffer.from(README) },
    { path: `${wikiDir}/topics.yaml`, after: Buffer.from(TOPICS) },
  ];
}
