import assert from "node:assert/strict";
import { declared } from "../../../server/src/paper/declared.ts";
import { planDeclare, planRevise } from "../../../server/src/paper/plan.ts";
import { check } from "../../../server/src/rules/check.ts";
import { choice } from "../../support/latex.ts";
import { schemes } from "../../support/shipped.ts";
import {
  ABSTRACT,
  bold,
  docx,
  edited,
  italic,
  listed,
  p,
  partsOf,
  read,
  run,
  TEMPLATES,
  TITLE,
  unzipped,
  URI,
  xmlOf,
  zipped,
} from "../../support/word.ts";

const CHOICES = [choice("Compilers", 500), choice("Routers", 300), choice("Pair programming", 100)];
const LINE =
  "• **Software and its engineering** → **Compilers**; Pair programming; • **Networks** → *Routers*.";

const declaring = (paper) => planDeclare(paper, ["ccs2012"], CHOICES);
const adding = (name, weight?) => (paper) => planRevise(paper, [{ add: choice(name, weight) }]);
const replacing = (label, add?) => (paper) =>
  planRevise(
    paper,
    paper.declarations
      .flatMap(({ entries }) => entries)
      .flatMap((remove) => (remove.concept?.label === label ? { remove, add } : [])),
  );

const mainOf = (bytes) => unzipped(bytes)["word/document.xml"];
const linesOf = async (bytes) => (await read(bytes)).sources.get(URI).split("\n");
const withList = (...content) => docx(TEMPLATES.primary(content, ""));
const item = (level, text) => p(`<w:numPr><w:ilvl w:val="${level}"/></w:numPr>`, text);

describe("editing a Word file", () => {
  for (const name of ["submission", "primary", "plain"]) {
    for (const [state, list] of [
      ["a list", ["• Networks → Firewalls"]],
      ["no list", null],
    ]) {
      it(`writes the line and the XML into the ${name} layout with ${state}`, async () => {
        const paper = await read(await edited(docx(TEMPLATES[name](list)), declaring));
        assert.ok(paper.sources.get(URI).includes(LINE));
        assert.deepEqual(listed(paper, "xml"), [
          "Compilers 500",
          "Routers 300",
          "Pair programming 100",
        ]);
        assert.deepEqual(check(paper, { schemes }), []);
      });
    }
  }

  it("uses the template's styles, with a heading only where the keywords have one", async () => {
    const stylesIn = async (name) =>
      mainOf(await edited(docx(TEMPLATES[name](null)), declaring))
        .match(/(?<=pStyle w:val="a)\d/g)
        .join("");
    assert.equal(await stylesIn("primary"), "172563482");
    assert.equal(await stylesIn("submission"), "12648");
  });

  it("writes 1998 categories and General Terms under headings like the others", async () => {
    const choices = [choice("D.3.4", ["Compilers", "Parsing"]), choice("Design"), choice("Theory")];
    const plan = (paper) => planDeclare(paper, ["ccs1998", "terms"], choices);
    const bytes = await edited(docx(TEMPLATES[1998](null)), plan);
    assert.deepEqual((await linesOf(bytes)).slice(3, 8), [
      "**Categories and Subject Descriptors**",
      "D.3.4 [**Programming Languages**]: Processors – *Compilers, Parsing*.",
      "**General Terms**",
      "Design, Theory.",
      "**Keywords**",
    ]);
    assert.match(mainOf(bytes), /<w:b\/><w:sz w:val="22"\/><\/w:rPr><w:t [^>]*>General Terms/);
  });

  it("leaves every other part, paragraph and property as it was", async () => {
    const parts = { ...partsOf(TEMPLATES.primary()), "word/media/é.png": "picture" };
    const after = unzipped(await edited(zipped(parts), declaring));
    const outside = (all) => ({
      ...all,
      "word/document.xml": all["word/document.xml"].replace(/"a6"\/>.*?<\/w:p>/, ""),
      "docProps/core.xml": all["docProps/core.xml"].replace(/(?<=<dc:description>)[^<]*/, ""),
    });
    assert.deepEqual(outside(after), outside(parts));
  });

  it("adds the properties to a package that has none", async () => {
    const parts = unzipped(await edited(docx(TEMPLATES.plain()), declaring));
    assert.match(
      parts["[Content_Types].xml"],
      /<Override PartName="\/docProps\/core.xml" [^>]*><\/Types>/,
    );
    assert.match(
      parts["_rels/.rels"],
      /core-properties" Target="docProps\/core.xml"\/><\/Relationships>/,
    );
  });

  it("writes in a document with another prefix, or in UTF-16", async () => {
    const parts = partsOf(TEMPLATES.primary());
    const main = parts["word/document.xml"];
    for (const xml of [
      main.replace(/\bw(?=[:=])/g, "ns0"),
      Buffer.from(`\uFEFF${main.replace("UTF-8", "UTF-16")}`, "utf16le"),
    ]) {
      const bytes = await edited(zipped({ ...parts, "word/document.xml": xml }), declaring);
      assert.ok((await linesOf(bytes)).includes(LINE));
      assert.match(mainOf(bytes), /^<\?xml [^>]*"UTF-8"/);
    }
  });

  it("does not overwrite a Comments property that holds something else", async () => {
    const before = docx(TEMPLATES.primary(undefined, "Edited by Ann & Bo."));
    const after = await edited(before, declaring);
    assert.equal(unzipped(after)["docProps/core.xml"], unzipped(before)["docProps/core.xml"]);
    const [{ code, message, fixes }] = check(await read(after), { schemes });
    assert.deepEqual([code, fixes], ["xml-mismatch", []]);
    assert.match(message, /the Comments property too\. It holds other text/);
  });

  it("keeps the text around and within the XML, and drops the TeX code that came with it", async () => {
    const xml = xmlOf(["Firewalls", 500]).replace("<concept_id>", "<!-- why -->$&");
    const comments = `Before\n\\begin{CCSXML}\n${xml}\n\\end{CCSXML}\n\\ccsdesc[500]{Networks~Firewalls}\nAfter`;
    const lines = await linesOf(await edited(docx(TEMPLATES.primary(null, comments)), declaring));
    const others = lines
      .slice(lines.indexOf("Comments property:") + 1)
      .filter((it) => !/^<\/?c/.test(it));
    assert.deepEqual(others, ["Before", "<!-- why -->", "After", ""]);
  });

  it("keeps a comment and a bookmark around a concept that it replaces", async () => {
    const marks = [
      '<w:bookmarkStart w:id="1" w:name="here"/><w:commentRangeStart w:id="2"/>',
      '<w:commentRangeEnd w:id="2"/><w:bookmarkEnd w:id="1"/><w:r><w:commentReference w:id="2"/></w:r>',
    ];
    const before = withList(
      "• ",
      bold("Networks"),
      " →",
      marks[0],
      bold(" Routers"),
      marks[1],
      ".",
    );
    const main = mainOf(await edited(before, replacing("Routers", choice("Firewalls", 300))));
    assert.match(main.slice(main.indexOf(marks[0]), main.indexOf(marks[1])), /<w:i\/>.*Firewalls/);
    const emptied = mainOf(await edited(before, replacing("Routers")));
    assert.ok(emptied.includes(marks.join("")));
  });

  it("keeps tracked changes, and adds nothing in their author's name", async () => {
    const deletion = '<w:del w:id="1" w:author="Ann"><w:r><w:delText>Old</w:delText></w:r></w:del>';
    const insertion = `<w:ins w:id="2" w:author="Ann">${bold("• Networks → Routers; Repeaters.")}</w:ins>`;
    const plan = replacing("Routers", choice("Firewalls", 500));
    const main = mainOf(await edited(withList(deletion, insertion), plan));
    assert.ok(main.includes(deletion));
    const byAnn = main.match(/<w:ins .*?<\/w:ins>/g).join("");
    assert.match(byAnn, /<w:del [^>]*"CCS Lens">(?:(?!<\/w:del>).)*<w:delText[^>]*>[^<]*Routers/);
    assert.doesNotMatch(byAnn, /Firewalls/);
    const ids = main.match(/w:id="\d+"/g);
    assert.deepEqual(ids, [...new Set(ids)]);
  });

  it("keeps the author's notes, hidden text and entries that name no concept", async () => {
    const hidden = run("secret", "<w:vanish/>");
    const before = withList(
      "• ",
      bold("Networks"),
      " → Routers (ask Ann); ",
      hidden,
      italic("Moats"),
      ". More to come, 2*3 <soon>.",
    );
    const after = await edited(before, replacing("Routers"));
    assert.ok(
      (await linesOf(after)).includes(
        "• **Networks** → *Moats*. More to come, 2∗3 <soon>. (ask Ann)",
      ),
    );
    assert.ok(mainOf(after).includes(hidden));
    assert.match(mainOf(after), /2\*3 &lt;soon/);
  });

  it("keeps what the author wrote after a template's instruction", async () => {
    const before = withList(
      "• Insert CCS text here. This is just an example, please replace it. Ask Bo first.",
    );
    assert.ok((await linesOf(await edited(before, declaring))).includes(`${LINE} Ask Bo first.`));
  });

  it("leaves a right line alone when it writes the XML", async () => {
    const before = withList(bold("Networks~Routers"));
    const after = await edited(before, (paper) =>
      planDeclare(paper, ["ccs2012"], [choice("Routers", 500)]),
    );
    assert.deepEqual(
      [mainOf(after), listed(await read(after), "xml")],
      [mainOf(before), ["Routers 500"]],
    );
  });

  it("shows the weights of a plain line once it gains emphasis", async () => {
    const before = docx(TEMPLATES.primary(["Networks → Routers"], xmlOf(["Routers", 300])));
    const paper = await read(await edited(before, adding("Firewalls", 500)));
    assert.deepEqual(listed(paper), ["Routers 300", "Firewalls 500"]);
  });

  it("keeps the weights of the plain lines that it does not change", async () => {
    const body = [
      p("", "CCS Concepts"),
      p("", "• Networks → Routers"),
      p("", "• Hardware → Robustness"),
    ];
    const before = docx({
      body,
      comments: xmlOf(["Routers", 300], ["Hardware → Robustness", 500]),
    });
    const paper = await read(await edited(before, adding("Compilers", 100)));
    assert.deepEqual(listed(paper), ["Routers 300", "Robustness 500", "Compilers 100"]);
  });

  it("converts a 1998 list under one lead, of the new scheme", async () => {
    const { styles, body } = TEMPLATES.submission(null);
    for (const old of [
      p("a6", "CCS CONCEPTS D.3.4 Processors"),
      p("a6", "Categories and Subject Descriptors: D.3.4 Processors"),
      p("a5", "Categories and Subject Descriptors") + p("a6", "D.3.4 Processors"),
    ]) {
      const plan = (paper) => planDeclare(paper, ["ccs1998", "ccs2012"], CHOICES);
      const lines = await linesOf(await edited(docx({ styles, body: body.with(2, old) }), plan));
      assert.deepEqual(lines.join().match(/CCS CONCEPTS|Categories/g), ["CCS CONCEPTS"]);
    }
  });

  it("writes all printed concepts into XML that it starts", async () => {
    const paper = await read(
      await edited(withList(bold("• Networks → Routers")), adding("Pair programming", 300)),
    );
    assert.deepEqual(listed(paper, "xml"), ["Routers 500", "Pair programming 300"]);
  });

  it("keeps the heading of an emptied list, for the next concept", async () => {
    for (const [name, template] of Object.entries(TEMPLATES).filter(([it]) => it !== "1998")) {
      const before = await edited(docx(template(null, "")), adding("Routers", 500));
      const emptied = await edited(before, replacing("Routers"));
      assert.deepEqual((await read(emptied)).declarations, [], name);
      const again = await edited(emptied, adding("Routers", 500));
      assert.deepEqual(await linesOf(again), await linesOf(before));
    }
  });

  it("removes the last concept beside a note in the line, or in the Comments property", async () => {
    const comments = `Ask Bo.\n${xmlOf(["Routers", 500])}`;
    const before = docx({ ...TEMPLATES.submission(["• Networks → Routers (why?)"]), comments });
    const lines = await linesOf(await edited(before, replacing("Routers")));
    assert.match(lines.join("\n"), /^\*\*CCS CONCEPTS +\**\(why\?\)\*\*$[^]*^Ask Bo\.$/m);
  });

  it("edits a nested list, a table cell and a text box", async () => {
    const [head, list] = [p("", "CCS Concepts"), p("", "Networks → Routers")];
    for (const body of [
      [head, item(0, "Networks"), item(1, "Network components"), item(2, "Routers")].join(""),
      `<w:tbl><w:tr><w:tc>${head}</w:tc><w:tc>${list}</w:tc></w:tr></w:tbl>`,
      p("", `<w:r><w:pict><w:txbxContent>${head}${list}</w:txbxContent></w:pict></w:r>`),
    ]) {
      const before = docx({ body: [p("", TITLE), body] });
      const paper = await read(await edited(before, adding("Pair programming", 300)));
      assert.deepEqual(
        declared(paper, "ccs2012").map(({ concept }) => concept.label),
        ["Routers", "Pair programming"],
      );
      assert.doesNotMatch(mainOf(await edited(before, replacing("Routers"))), /<w:tc><\/w:tc>/);
    }
  });

  it("puts a new list outside the content control that holds the abstract", async () => {
    const control = `<w:sdt><w:sdtContent>${p("", "Abstract: ", ABSTRACT)}</w:sdtContent></w:sdt>`;
    assert.ok(
      mainOf(await edited(docx({ body: [p("", TITLE), control] }), declaring)).includes(control),
    );
  });
});
