import JSZip from "jszip";
import { expect, test } from "vitest";
import { convert } from "./documents.js";

const NAMESPACES = Object.entries({
  w: "wordprocessingml/2006/main",
  m: "officeDocument/2006/math",
  r: "officeDocument/2006/relationships",
  a: "drawingml/2006/main",
  wp: "drawingml/2006/wordprocessingDrawing",
  mc: "markup-compatibility/2006",
})
  .map(([prefix, path]) => `xmlns:${prefix}="http://schemas.openxmlformats.org/${path}"`)
  .join(" ");

/** `parts` are by their type, which is also their id. */
async function read(body, parts = {}, change = (xml) => xml) {
  const zip = new JSZip();
  const root = (name, content) =>
    change(
      `<w:${name} ${NAMESPACES} xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml">${content}</w:${name}>`,
    );
  zip.file("word/document.xml", root("document", `<w:body>${body}</w:body>`));
  for (const [type, content] of Object.entries(parts)) zip.file(`word/${type}.xml`, root(type, content));
  const links = Object.keys(parts).map(
    (type) =>
      `<Relationship Id="${type}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${type}.xml"/>`,
  );
  zip.file(
    "word/_rels/document.xml.rels",
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${links.join("")}</Relationships>`,
  );
  return convert(".docx", await zip.generateAsync({ type: "nodebuffer" }));
}

const r = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (...content) => `<w:p>${content.join("")}</w:p>`;
const m = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
const cell = (text, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${p(r(text))}</w:tc>`;
const item = (level, text) =>
  p(`<w:pPr><w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr></w:pPr>`, r(text));
const BOX = `<w:txbxContent>${p(r("Boxed."))}</w:txbxContent>`;
const COURIER = '<w:rFonts w:ascii="Courier New"/>';

test.each([
  [
    "a power of a product",
    p(`<m:oMath><m:sSup>${m("e", "2n")}${m("sup", "2")}</m:sSup></m:oMath>`),
    "(2n)^2",
  ],
  [
    "a power in code",
    p(r("2", COURIER), r("n+1", `${COURIER}<w:vertAlign w:val="superscript"/>`)),
    "```\n2^(n+1)\n```",
  ],
  ["a power", p(r("10"), r("6", '<w:vertAlign w:val="superscript"/>')), "10^6"],
  [
    "strikes",
    p(r("a", "<w:strike/>"), r(" b ", '<w:strike w:val="0"/>'), r("c", "<w:dstrike/>")),
    "~~a~~ b ~~c~~",
  ],
  [
    "a strike from a style",
    p(r("a", '<w:rStyle w:val="Old"/>')),
    "~~a~~",
    { styles: '<w:style w:type="character" w:styleId="Old"><w:rPr><w:strike/></w:rPr></w:style>' },
  ],
  ["a tracked deletion", p("<w:del><w:r><w:delText>a</w:delText></w:r></w:del>", r(" b")), "~~a~~ b"],
  [
    "a checkbox",
    p(
      `<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr><w:sdtContent>${r("☒")}</w:sdtContent></w:sdt>`,
      r(" a"),
    ),
    "[x] a",
  ],
  [
    "a form's checkbox",
    p(
      '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar><w:instrText>FORMCHECKBOX</w:instrText><w:fldChar w:fldCharType="end"/></w:r>',
      r("a"),
    ),
    "[ ] a",
  ],
  [
    "symbol fonts",
    p(r("ü", '<w:rFonts w:ascii="Wingdings"/>'), r("\uF0B3", '<w:rFonts w:ascii="Symbol"/>')),
    "✓≥",
  ],
  [
    "an equation",
    p(
      `<m:oMath><m:sSup>${m("e", "2")}${m("sup", "n+1")}</m:sSup><m:f>${m("num", "a-b")}${m("den", "2")}</m:f></m:oMath>`,
    ),
    "2^(n+1)((a-b)/2)",
  ],
  ["a field's result", p(`<w:fldSimple w:instr="REF a">${r("30 days")}</w:fldSimple>`), "30 days"],
  ["a text box", p(r("a"), `<w:r><w:drawing>${BOX}</w:drawing></w:r>`), "a\n\nBoxed."],
  [
    "a text box with a fallback, once",
    p(
      `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${BOX}</w:drawing></mc:Choice><mc:Fallback><w:pict>${BOX}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
    ),
    "Boxed.",
  ],
  ["code", p(r("if a:", COURIER)) + p(r("    b", COURIER)), "```\nif a:\n    b\n```"],
  [
    "merged and skipped cells",
    `<w:tbl><w:tblPr><w:tblLook w:val="04A0"/></w:tblPr><w:tr>${cell("A")}${cell("B", '<w:gridSpan w:val="2"/>')}</w:tr><w:bookmarkStart w:name="b"/>
<w:tr>${cell("1", '<w:vMerge w:val="restart"/>')}${cell("2")}${cell("3")}</w:tr><w:tr>${cell("", "<w:vMerge/>")}${cell("4")}${cell("5")}</w:tr>
<w:tr><w:trPr><w:gridBefore w:val="2"/></w:trPr>${cell("6")}</w:tr></w:tbl>`,
    "| A | B | B |\n| --- | --- | --- |\n| 1 | 2 | 3 |\n| 1 | 4 | 5 |\n|  |  | 6 |",
  ],
  [
    "the numbers of a list",
    item(0, "a") + item(1, "b") + p(r("c")) + item(0, "d"),
    "5. a\n   - 5.a b\n\nc\n\n6. d",
    {
      numbering: `<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="5"/><w:lvlText w:val="%1."/></w:lvl>
<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1.%2"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    },
  ],
  [
    "notes, comments and headers",
    p(r("10"), '<w:r><w:footnoteReference w:id="2"/></w:r><w:r><w:commentReference w:id="0"/></w:r>'),
    "10\\[1\\]\\[C1\\]\n\nPage header:\n\nDraft\n\n1. ~~Note.~~\n\nComment \\[C1\\]\n\nWrong.",
    {
      footnotes: `<w:footnote w:id="2">${p(r("Note.", "<w:dstrike/>"))}</w:footnote>`,
      comments: `<w:comment w:id="0">${p(r("Wrong."))}</w:comment>`,
      header: p(r("Draft")),
    },
  ],
])("a .docx keeps %s", async (_, body, text, parts = {}) => {
  expect(await read(body, parts)).toEqual({ text, warnings: [] });
});

test("a .docx may use other prefixes than Word's", async () => {
  const { text } = await read(p(r("a", "<w:dstrike/>")), {}, (xml) => xml.replace(/\bw(?=[:=])/g, "ns0"));
  expect(text).toBe("~~a~~");
});

test("what a .docx holds besides text is named", async () => {
  const drawings = ["<pic:pic/>", "<c:chart/>", '<dgm:relIds r:dm="diagramData"/>'].map(
    (one) => `<w:r><w:drawing>${one}</w:drawing></w:r>`,
  );
  const body = p(
    ...drawings,
    "<w:r><w:object/></w:r>",
    r("Old", "<w:vanish/>"),
    `<w:ins>${r("New")}</w:ins>`,
  );
  const { text, warnings } = await read(body, {
    diagramData: "<a:p><a:t>Build</a:t></a:p><a:p><a:t>Ship</a:t></a:p>",
  });
  expect(text).toMatch(/^Build; Ship New\n/);
  expect(warnings).toEqual([
    "left out of a.docx: the marks on tracked insertions, which read as accepted; 1 picture; 1 chart; 1 SmartArt layout; 1 embedded object; 1 hidden passage",
  ]);
});
