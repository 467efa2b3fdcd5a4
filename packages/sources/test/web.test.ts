import JSZip from "jszip";
import { expect, test } from "vitest";
import { serve } from "../../../test-support/server.js";
import { createSourceReaders } from "../src/index.js";

async function read(path, body, headers) {
  const site = await serve((_, response) => response.writeHead(200, headers).end(body));
  const web = createSourceReaders().find(({ name }) => name === "web");
  return (await web.read(site + path, { warn() {} }))[0].text;
}

const WORD = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>Never retry.</w:t></w:r></w:p></w:body></w:document>`;

test.each([{}, { "content-type": "application/octet-stream" }])(
  "a document that is served with %j is known by its name",
  async (headers) => {
    const docx = await new JSZip().file("word/document.xml", WORD).generateAsync({ type: "nodebuffer" });
    expect(await read("/Plan.DOCX?download=1", docx, headers)).toBe("Never retry.\n");
    expect(await read("/plan.html", "<p>10<sup>6</sup></p>", headers)).toBe("10^6\n");
  },
);

test("a page that is served as plain text stays as it is", async () => {
  expect(await read("/plan.html", "<p>a</p>", { "content-type": "text/plain" })).toBe("<p>a</p>");
});
