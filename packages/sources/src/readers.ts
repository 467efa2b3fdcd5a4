import type { SourceContext, SourceReader, SourceText } from "@codealmanac/core";

type Read = (input: string, context: SourceContext) => Promise<SourceText[]>;

/** Each loads only when one of its addresses is named, so that wiring them all costs nothing. */
const addressed = (name: string, address: RegExp, load: () => Promise<Read>): SourceReader => ({
  name,
  read: async (input, context) => (address.test(input) ? (await load())(input, context) : undefined),
});

export function createSourceReaders(): SourceReader[] {
  return [
    // READERS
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
