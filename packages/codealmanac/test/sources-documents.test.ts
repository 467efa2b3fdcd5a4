import { Document, HeadingLevel, Packer, Paragraph } from "docx";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { rawPdf } from "../../../test-support/pdf.js";
import { createRepo } from "../../../test-support/repo.js";
import { serve } from "../../../test-support/server.js";

async function pdf(...pages) {
  const document = await PDFDocument.create();
  for (const text of pages) document.addPage().drawText(text, { x: 50, y: 700, size: 12 });
  return document.save();
}

/** Ingests, and gives the run with the text of the pages that it wrote. */
async function ingest(files, ...inputs) {
  const repo = createRepo(files);
  const { json, stderr } = await cli(repo.dir, ["ingest", ...inputs, "--harness", "verbatim", "--json"]);
  const pages = (json.changes ?? []).filter(({ path }) => path.includes("/pages/"));
  return { ...json, stderr, pages: pages.map(({ path }) => repo.read(path)) };
}

const PROSE =
  "Receivers restart slowly, so a delivery is retried with growing pauses between the attempts. ".repeat(30);
const ARTICLE = `<html><head><title>Retries</title><script>track()</script></head><body><nav><a href="/">Home</a></nav>
<article><h1>Retries</h1><p>${PROSE} See <a href="../caps">the caps</a> at the café.</p>
<table><tr><th>Try</th><th>Pause</th></tr><tr><td>1</td><td>5 s</td></tr></table></article><footer>Imprint</footer></body></html>`;

test("a PDF, a DOCX and an HTML file give their text, by a glob too", async () => {
  const children = [
    new Paragraph({ text: "Queues", heading: HeadingLevel.HEADING_1 }),
    new Paragraph("Jobs run in order."),
  ];
  const files = {
    "docs/a.PDF": await pdf("First page.", "Second page."),
    "docs/deep/b.docx": await Packer.toBuffer(new Document({ sections: [{ children }] })),
    "docs/deep/c.html": ARTICLE,
    "docs/d.txt": "Not asked for.",
  };
  const { pages, stderr } = await ingest(files, "docs/**/*.{PDF,docx,html}");
  expect(pages, stderr).toEqual([
    expect.stringMatching(/path: docs\/a\.PDF.*First page\.\s+Second page\./s),
    expect.stringContaining("# Queues\n\nJobs run in order."),
    expect.stringContaining("| Try | Pause |\n| --- | --- |\n| 1 | 5 s |"),
  ]);
});

test.each([
  ["scan.pdf", () => pdf(""), "OCR"],
  ["broken.pdf", () => "%PDF-1.7 and no more", "cannot be read as a .pdf"],
  ["broken.docx", () => "plain text", "cannot be read as a .docx"],
])("%s is refused clearly", async (name, make, words) => {
  const { error, stderr } = await ingest({ [name]: await make() }, name);
  expect([error.code, stderr]).toEqual(["input-unreadable", expect.stringContaining(words)]);
});

test("a web page gives its article, cited by its address without the password", async () => {
  const url = await serve((request, response) =>
    request.url.startsWith("/old")
      ? response.writeHead(301, { location: "/blog/2024/retries" }).end()
      : response
          .writeHead(200, { "content-type": "text/html; charset=iso-8859-1" })
          .end(Buffer.from(ARTICLE, "latin1")),
  );
  const run = await ingest(
    {},
    `${url.replace("//", `//me:${"x9Kq2LmZ"}@`)}/old?page=2&access_token=abc123private#top`,
  );
  expect(run.pages[0], run.stderr).toContain(`url: ${url}/old?page=2\n`);
  expect(run.pages[0] + run.changes[0].path).not.toContain("abc123private");
  expect(run.pages[0]).toContain(`[the caps](${url}/blog/caps) at the café.`);
  expect(JSON.stringify(run)).not.toMatch(/x9Kq2LmZ|track\(|Imprint|Home/);
});

test("an address may hold a PDF, but not a picture", async () => {
  const bytes = await pdf("Served.");
  const url = await serve((request, response) =>
    request.url === "/paper"
      ? response.end(bytes)
      : response.writeHead(200, { "content-type": "image/png" }).end("x"),
  );
  expect((await ingest({}, `${url}/paper`)).pages[0]).toContain("Served.");
  expect((await ingest({}, `${url}/logo`)).error.code).toBe("input-unreadable");
});

test("the bundle reads Japanese, and a loss in a file or at an address reaches the user and the page", async () => {
  const url = await serve((_, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end('<p>See <img src="a.png"></p>'),
  );
  const files = { "a.pdf": rawPdf(["BT /Japanese 12 Tf 72 700 Td <8fd491d1> Tj ET", ""]) };
  const { pages, warnings } = await ingest(files, "a.pdf", `${url}/flow`);
  expect(warnings).toEqual([
    { code: "input-skipped", message: "left out of a.pdf: pages with no text, which may be scans (page 2)" },
    { code: "input-skipped", message: `left out of ${url}/flow: 1 picture` },
  ]);
  expect(pages.join("")).toMatch(/返金\s+\(Left out .*\(page 2\)/);
});
