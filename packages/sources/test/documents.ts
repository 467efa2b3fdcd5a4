import { createSourceReaders } from "../src/index.js";

/** Converts a document as `ingest` does, and gives its text and the messages of its warnings. */
export async function convert(extension, content) {
  const { documents } = createSourceReaders().find((reader) => reader.documents);
  const warnings = [];
  const warn = ({ message }) => warnings.push(message);
  const text = await documents.extract({
    label: `a${extension}`,
    extension,
    bytes: Buffer.from(content),
    warn,
  });
  return { text: text.trimEnd(), warnings };
}
