import type { SourceContext, SourceReader, SourceText } from "@codealmanac/core";

type Read = (input: string, context: SourceContext) => Promise<SourceText[]>;

/** Each loads only when one of its addresses is named, so that wiring them all costs nothing. */
const addressed = (name: string, address: Pick<RegExp, "test">, load: () => Promise<Read>): SourceReader => ({
  name,
  read: async (input, context) => (address.test(input) ? (await load())(input, context) : undefined),
});

const store = async () => (await import("./transcripts/store.js")).conversations;

function isGithub(input: string): boolean {
  const host = /^https:\/\/([^/]+)\/[^/]+\/[^/]+\/(?:pull|issues)\/\d/i.exec(input)?.[1]?.toLowerCase();
  const hosts = ["github.com", "www.github.com", process.env.GH_HOST?.toLowerCase()];
  return input.startsWith("github:") || (host !== undefined && hosts.includes(host));
}

export function createSourceReaders(): SourceReader[] {
  return [
    {
      ...addressed(
        "transcripts",
        /^transcript:/,
        async () => (await import("./transcripts/read.js")).readTranscript,
      ),
      conversations: {
        list: async () => (await store()).list(),
        describe: async (path) => (await store()).describe(path),
        read: async (path, options) => (await store()).read(path, options),
      },
    },
    addressed("git", /^git:/, async () => (await import("./git/read.js")).readGit),
    addressed("github", { test: isGithub }, async () => (await import("./github/read.js")).readGithub),
    addressed("web", /^https?:\/\//i, async () => (await import("./web/read.js")).readWeb),
    {
      name: "documents",
      documents: {
        extensions: [".pdf", ".docx", ".html", ".htm"],
        extract: async (file) => (await import("./documents/extract.js")).extract(file),
      },
    },
  ];
}
