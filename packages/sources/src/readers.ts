import type { SourceContext, SourceReader, SourceText } from "@codealmanac/core";

type Read = (input: string, context: SourceContext) => Promise<SourceText[] | undefined>;

/** Each loads only when one of its addresses is named, so that wiring them all costs nothing. */
const addressed = (name: string, address: RegExp, load: () => Promise<Read>): SourceReader => ({
  name,
  read: async (input, context) => (address.test(input) ? (await load())(input, context) : undefined),
});

const store = async () => (await import("./transcripts/store.js")).conversations;

/** The reader itself asks gh whether the host is GitHub's, and leaves the URL to the next reader if it is not. */
const MAYBE_GITHUB = /^github:|^https?:\/\/[^/]+\/[^/]+\/[^/]+\/(?:pull|issues)\/\d/i;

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
        anchorAt: async (path, position) => (await store()).anchorAt(path, position),
        marks: async (path, options) => (await store()).marks(path, options),
      },
    },
    addressed("git", /^git:/, async () => (await import("./git/read.js")).readGit),
    addressed("github", MAYBE_GITHUB, async () => (await import("./github/read.js")).readGithub),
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
