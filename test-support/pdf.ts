const FONTS = {
  Plain: "/Subtype/Type1/BaseFont/Helvetica",
  Code: "/Subtype/Type1/BaseFont/Courier",
  Ligatures: "/Subtype/Type1/BaseFont/Times-Roman/Encoding<</Differences[1/f_i/t_t/g77 200/f_f_t]>>",
  Japanese: composite("UniJIS-UCS2-H", "Japan1"),
  Chinese: composite("GBK-EUC-H", "GB1"),
  Korean: composite("UniKS-UCS2-H", "Korea1"),
  Unmapped: composite("Identity-H", "Identity"),
  Broken: composite("No-Such-Map", "Japan1"),
};

function composite(encoding, ordering) {
  return `/Subtype/Type0/BaseFont/F/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/F
/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</FontName/F/Flags 6>>>>]`;
}

/** A PDF with one page for each content stream. The streams may use the fonts above, by their names. */
export function rawPdf(streams, annotations = "") {
  const fonts = Object.entries(FONTS).map(([name, font]) => `/${name}<</Type/Font${font}>>`);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${streams.length}/Kids[${streams.map((_, at) => `${3 + 2 * at} 0 R`).join(" ")}]>>`,
    ...streams.flatMap((stream, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${4 + 2 * at} 0 R/Annots[${annotations}]/Resources<</Font<<${fonts.join("")}>>>>>>`,
      `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
    ]),
  ];
  return `%PDF-1.4\n${objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("")}trailer<</Root 1 0 R>>\n%%EOF`;
}
