import assert from "node:assert/strict";
import { toRecord } from "../../../server/src/paper/record.ts";
import { choice } from "../../support/latex.ts";
import {
  ABSTRACT,
  bold,
  docx,
  italic,
  listed,
  p,
  partsOf,
  read,
  run,
  style,
  TEMPLATES,
  TITLE,
  W,
  xmlOf,
  zipped,
} from "../../support/word.ts";

const LINE = [
  "• ",
  bold("Networks"),
  " → ",
  bold("Routers"),
  "; ",
  italic("Firewalls"),
  "; Repeaters.",
];
const WEIGHTED = ["Routers 500", "Firewalls 300", "Repeaters 100"];

const listOf = async (...content) => listed(await read(docx(TEMPLATES.primary(content, ""))));
const plain = (...body) => read(docx({ body }));
const item = (level, text) => p(`<w:numPr><w:ilvl w:val="${level}"/></w:numPr>`, text);
const inBox = (...body) => {
  const box = `<w:txbxContent>${body.join("")}</w:txbxContent>`;
  return `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
};

describe("reading a Word file", () => {
  for (const [name, template] of Object.entries(TEMPLATES)) {
    it(`finds the front matter of the ${name} layout`, async () => {
      const { title, abstract, keywords, isPaper, dialect } = await read(docx(template()));
      assert.deepEqual(
        [title, abstract, keywords, isPaper, dialect.scheme],
        [
          TITLE,
          ABSTRACT,
          ["register allocation", "compilers"],
          true,
          name === "1998" ? "ccs1998" : "ccs2012",
        ],
      );
    });
  }

  it("takes weights from bold and italics", async () => {
    assert.deepEqual(await listOf(...LINE), WEIGHTED);
  });

  it("follows the style chain, in which two bold styles cancel each other", async () => {
    const list = [
      "• Networks → Routers; ",
      run("Firewalls; ", '<w:b w:val="0"/><w:i/>'),
      run("Repeaters", '<w:rStyle w:val="strong"/>'),
    ];
    assert.deepEqual(listed(await read(docx(TEMPLATES.submission(list)))), WEIGHTED);
  });

  it("takes the weights of a line with no emphasis from the XML", async () => {
    const document = TEMPLATES.primary(["• Networks → Routers"], xmlOf(["Routers", 300]));
    assert.deepEqual(listed(await read(docx(document))), ["Routers 300"]);
  });

  it("takes the XML's id for a label that stands for several", async () => {
    const { concept } = choice("Applied computing → Education → Digital libraries and archives");
    const line = ["• Applied computing → Digital libraries and archives"];
    const paper = await read(docx(TEMPLATES.primary(line, xmlOf([concept.id, 500]))));
    assert.deepEqual(toRecord(paper, "").ccs2012, [{ id: concept.id, weight: 500 }]);
  });

  it("does not count a template's hidden sample as declared", async () => {
    assert.deepEqual(toRecord(await read(docx(TEMPLATES.primary())), "").ccs2012, []);
  });

  const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const FORMS = {
    "labels split across runs": ["• Net", "works → Rou", '<w:proofErr w:type="spellEnd"/>', "ters"],
    "spaces that do not break, and soft hyphens": ["•\u00A0Networks\u00A0→\u00A0Rou\u00ADters"],
    "a heavy arrow": ["• Networks➝Routers"],
    "the arrow of Word's AutoCorrect": ["• Networks 🡪 Routers"],
    "a tilde and the whole path": ["• Networks~Network components~Intermediate nodes~Routers"],
    "a hyphen for the arrow": ["Networks - Routers"],
    "a Symbol arrow that lost its font": ["Networks ® Routers"],
    "a symbol element": [
      "Networks ",
      '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>',
      " Routers",
    ],
    "an arrow in the Symbol font": [
      "Networks ",
      run("®", '<w:rFonts w:ascii="Symbol"/>'),
      " Routers",
    ],
    "a character reference": ["<w:r><w:t>Networks &#x2192; Routers</w:t></w:r>"],
    "a tracked deletion and insertion": [
      "Networks → ",
      "<w:del><w:r><w:delText>Bridges</w:delText></w:r></w:del>",
      `<w:ins>${run("Routers")}</w:ins>`,
    ],
    "a tracked move": [
      `<w:moveFrom>${run("Routers; ")}</w:moveFrom>`,
      "Networks → ",
      `<w:moveTo>${run("Routers")}</w:moveTo>`,
    ],
    "hidden text": ["Networks → Routers", run("; Firewalls", "<w:vanish/>")],
    "a comment": [
      '<w:commentRangeStart w:id="1"/>',
      "Networks → Routers",
      '<w:r><w:commentReference w:id="1"/></w:r>',
    ],
    "a field whose code holds another": [
      field("begin"),
      field("begin"),
      field("separate"),
      "Firewalls",
      field("end"),
      field("separate"),
      "Networks → Routers",
      field("end"),
    ],
    "a content control": [
      `<w:sdt><w:sdtPr/><w:sdtContent>${run("Networks → Routers")}</w:sdtContent></w:sdt>`,
    ],
    "the author's notes": ["• Networks → Routers (ask Ann). We may add more later."],
  };
  for (const [name, content] of Object.entries(FORMS))
    it(`reads a list with ${name}`, async () =>
      assert.deepEqual(await listOf(...content), ["Routers"]));

  it("reads a nested list as paths", async () => {
    const paper = await plain(
      p("", "CCS Concepts"),
      ...[item(0, "Networks"), item(1, "Routers"), item(1, "Firewalls")],
      ...[item(0, "Hardware"), item(1, "Robustness")],
      p("", "Some other text."),
    );
    assert.deepEqual(listed(paper), ["Routers", "Firewalls", "Robustness"]);
  });

  it("reads a list in its heading's paragraph, in a table and in a text box", async () => {
    const [head, list] = [p("", "CCS CONCEPTS"), p("", "Networks → Routers")];
    for (const body of [
      p("", "CCS CONCEPTS", "<w:r><w:br/></w:r>", "Networks - Routers"),
      `<w:tbl><w:tr><w:tc>${head}</w:tc><w:tc>${list}</w:tc></w:tr></w:tbl>`,
      p("", inBox(head, list)),
    ])
      assert.deepEqual(listed(await plain(p("", TITLE), body)), ["Routers"]);
  });

  it("reads on past a table of contents, a numbered list and a misspelled lead", async () => {
    const paper = await plain(
      ...[TITLE, "1. Introduction ..... 2", "Abstract", "We give:", "1. Speed", "2. Safety"].map(
        (it) => p("", it),
      ),
      p("", "CSS Concepts: Networks → Routers"),
    );
    assert.deepEqual([paper.abstract, listed(paper)], ["We give: 1. Speed 2. Safety", ["Routers"]]);
  });

  it("takes no running text for the list of an empty heading", async () => {
    assert.deepEqual(listed(await plain(p("", "CCS Concepts"), p("", ABSTRACT))), []);
  });

  it("reads 1998 codes and General Terms", async () => {
    const list = [
      "D.3.4 [",
      bold("Programming Languages"),
      "]: Processors – ",
      italic("compilers, parsing"),
    ];
    const paper = await read(docx(TEMPLATES[1998](list, "Design, Theory.")));
    assert.deepEqual(listed(paper), ["D.3.4 compilers parsing", "Design", "Theory"]);
  });

  it("leaves notices and text boxes out of the abstract, and joins paragraphs whose mark is deleted", async () => {
    const { abstract } = await plain(
      p("", "Abstract"),
      p("<w:rPr><w:del/></w:rPr>", "We com"),
      p("", "pile.", inBox(p("", "A sidebar."))),
      p("", "Permission to make digital or hard copies is granted."),
      p("", "It is fast."),
      p("", bold("Background")),
      p("", "Compilers are old."),
    );
    assert.equal(abstract, "We compile. It is fast.");
  });

  it("takes no sentence for a lead, and stops at the first section", async () => {
    const { styles } = TEMPLATES.primary();
    const sentence = "CCS concepts are hard to choose: we help.";
    const body = [
      p("a1", TITLE),
      p("a2", sentence),
      p("a5", "1. Einleitung"),
      p("a6", "CCS Concepts: Networks → Routers"),
    ];
    const paper = await read(docx({ styles, body }));
    assert.deepEqual([paper.abstract, listed(paper)], [sentence, []]);
  });

  it("reads keywords in a style that is based on a heading's, as ACM's older abstract is", async () => {
    const styles = style("h", "heading 1") + style("a", "Abstract", { basedOn: "h" });
    const paper = await read(docx({ styles, body: [p("", "Keywords"), p("a", "one, two")] }));
    assert.deepEqual(paper.keywords, ["one", "two"]);
  });

  it("reads the same whatever the namespace, prefix, encoding and names of the parts", async () => {
    const parts = partsOf(TEMPLATES.primary(LINE));
    const each = (change) =>
      Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, change(xml)]));
    const { "word/document.xml": main, "word/_rels/document.xml.rels": related, ...rest } = parts;
    for (const variant of [
      each((xml) => xml.replace(W, "http://purl.oclc.org/ooxml/wordprocessingml/main")),
      each((xml) => xml.replace(/\bw(?=[:=])/g, "ns0")),
      each((xml) => Buffer.from(`\uFEFF${xml}`, "utf16le")),
      each((xml) => xml.replace(/></g, ">\n  <")),
      {
        ...rest,
        "word/document2.xml": main,
        "word/_rels/document2.xml.rels": related,
        "_rels/.rels": rest["_rels/.rels"].replace("word/document", "/word/Document2"),
      },
    ]) {
      const paper = await read(zipped(variant));
      assert.deepEqual([paper.title, listed(paper)], [TITLE, WEIGHTED]);
    }
  });

  it("takes a letter for no paper, even if it quotes the abstract", async () => {
    for (const opening of [
      "Response to Reviewers",
      "Dear Editor,",
      "Authors’ reply to the reviews",
    ])
      assert.equal((await plain(p("", opening), p("", "Abstract: We rewrote it."))).isPaper, false);
    assert.equal((await plain(p("", "Meeting notes"), p("", ABSTRACT))).isPaper, false);
    assert.ok((await plain(p("", "Response Times of Editors"), p("", "Abstract: Slow."))).isPaper);
  });
});
