export const RETRIEVAL = "10002951.10003317";
export const COMPILERS = "10011007.10011006.10011041";

export const links = (...addresses) =>
  `<html><ul>${addresses.map((to) => `<li><a href="${to}">${to.split("?")[0]}</a>`).join("")}</ul>`;

export const meta = (tags) =>
  Object.entries(tags)
    .flatMap(([name, values]) => [values].flat().map((v) => `<meta name="${name}" content="${v}">`))
    .join("\n");

/** A made-up landing page, with citation tags and a printed list of concepts. */
export function landing(
  title,
  { concepts = ["Information systems → Information retrieval"], tags = {} } = {},
) {
  const list = `<h5>ACM Subject Classification</h5><ul>${concepts.map((c) => `<li>${c}</li>`).join("")}</ul>`;
  return `<!DOCTYPE html><html><head><meta charset="utf-8"><title>Proceedings - ${title}</title>
    ${meta({ citation_title: title, citation_author: "Anonymous", ...tags })}</head>
    <body><h1>${title}</h1><h2>Abstract</h2><pre>About ${title}.</pre>
    <h4>Subject Classification</h4>${concepts.length > 0 ? list : ""}
    <h5>Keywords</h5><ul><li>ranking</li><li>indexes</li></ul>
    <h4>Metrics</h4><ul><li>Access Statistics</li></ul></body></html>`;
}

/** A one-page PDF in a standard font, with a paper's front matter. */
export function pdf(
  title,
  categories = "H.3.3 [Information Storage and Retrieval]: Information Search and Retrieval",
) {
  const lines = [
    [18, title],
    [10, "Anonymous"],
    [12, "ABSTRACT"],
    [10, `This is the printed abstract of ${title}, which fills a line.`],
    ...(categories
      ? [
          [12, "Categories and Subject Descriptors"],
          [10, categories],
        ]
      : []),
    [12, "1. INTRODUCTION"],
    [10, "The paper begins here."],
  ];
  const text = lines
    .map(([size, line], at) => `BT /F ${size} Tf 72 ${720 - 20 * at} Td (${line}) Tj ET`)
    .join("\n");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>>",
    `<</Length ${text.length}>>\nstream\n${text}\nendstream`,
    "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman>>",
  ].map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${objects.join("")}trailer\n<</Root 1 0 R>>\n%%EOF\n`);
}
