import assert from "node:assert/strict";
import { readLandingPage } from "../../server/src/collect/crawl/landing.ts";
import { readPage } from "../../server/src/collect/crawl/page.ts";
import { splitSubjects } from "../../server/src/collect/subjects.ts";
import { schemes } from "../support/shipped.ts";
import { COMPILERS, landing, meta, RETRIEVAL } from "./pages.ts";

function paperOn(html) {
  const exchange = {
    url: "http://127.0.0.1/paper",
    headers: new Headers(),
    body: Buffer.from(html),
  };
  return readLandingPage(readPage(exchange), schemes)?.paper;
}

const labelsOn = (html) => {
  const { ccs2012, ccs1998, generalTerms } = paperOn(meta({ citation_title: "T" }) + html);
  return [...ccs2012, ...ccs1998].map(({ id }) => id).concat(generalTerms);
};

describe("landing pages", () => {
  it("reads one with citation tags and a printed list of concepts", () => {
    const concepts = [
      "Information systems → Information retrieval",
      "Software and its engineering → Compilers",
    ];
    const tags = {
      citation_doi: "10.4230/LIPIcs.X.2023.7",
      citation_conference_title: "X 2023",
      citation_publication_date: "2023/07/05",
    };
    assert.deepEqual(paperOn(landing("Abstract Machines &amp; Search", { concepts, tags })), {
      id: "doi:10.4230/lipics.x.2023.7",
      title: "Abstract Machines & Search",
      abstract: "About Abstract Machines & Search.",
      keywords: ["ranking", "indexes"],
      ccs2012: [RETRIEVAL, COMPILERS].map((id) => ({ id, weight: null })),
      ccs1998: [],
      generalTerms: [],
      source: "X 2023",
      year: 2023,
    });
  });

  it("reads one of arXiv", () => {
    const row = (label, value) =>
      `<tr><td class="tablecell label">${label}</td><td>${value}</td></tr>`;
    const paper = paperOn(
      meta({
        citation_title: "T",
        citation_arxiv_id: "2103.00001",
        citation_abstract: "All of it.",
      }) +
        `<table>${row("Subjects:", "Machine Learning (cs.LG)")}${row("MSC classes:", "68T50")}
         ${row('<abbr title="Association of Computing Machinery Classification">ACM</abbr>&nbsp;classes:', "I.2.7; H.3.3")}
         ${row("Report&nbsp;number:", "D.2.1")}</table>`,
    );
    assert.deepEqual([paper.id, paper.abstract], ["arxiv:2103.00001", "All of it."]);
    assert.deepEqual(
      paper.ccs1998.map(({ id }) => id),
      ["I.2.7", "H.3.3"],
    );
  });

  it("reads Dublin Core tags in any case", () => {
    const paper = paperOn(
      meta({
        "DC.Title": "T",
        "DCTERMS.abstract": "A.",
        "dc.Subject": ["H.3.3", "ranking; indexes"],
      }),
    );
    assert.deepEqual([paper.title, paper.abstract, paper.ccs1998[0].id], ["T", "A.", "H.3.3"]);
    assert.deepEqual(paper.keywords, ["ranking", "indexes"]);
  });

  it("reads a page with no tags that prints one paper's abstract and concepts", () => {
    const paper = paperOn(`<title>Lab</title><h1>A <i>fine</i> title</h1><p><b>Abstract.</b> Text.
      <p>CCS Concepts: Information systems → Information retrieval`);
    assert.deepEqual([paper.title, paper.abstract], ["A fine title", "Text."]);
  });

  for (const [html, labels] of [
    [
      "<p>CCS Concepts: • <b>Information systems</b> → <b>Information retrieval</b>; • Software and its engineering → <i>Compilers</i>.</p><p>Download",
      [RETRIEVAL, COMPILERS],
    ],
    [
      "<div>2012 ACM Subject Classification Software and its engineering &rarr; Compilers</div>",
      [COMPILERS],
    ],
    [
      "<dl><dt>Categories and Subject Descriptors<dd>D.3.4 [Programming Languages]: Processors<dt>General Terms<dd>Design, Theory</dl>",
      ["D.3.4", "Design", "Theory"],
    ],
    [
      "<h3>CCS Concepts</h3><p>Information systems → Information retrieval<p>Share<p>Cite<p>Hardware",
      [RETRIEVAL],
    ],
    ["<p>ACM CCS 2023<h2>CCS Concepts</h2>Software and its engineering → Compilers", [COMPILERS]],
    [meta({ robots: "max-image-preview:none" }) + "<p>General Terms: Design", ["Design"]],
    ["<p>See appendix D.3.4 on Information systems → Information retrieval.", []],
    ["<script>// CCS Concepts: Information systems → Information retrieval</script>", []],
  ]) {
    it(`finds ${labels.join(", ") || "nothing"} in ${html.slice(0, 40)}…`, () => {
      assert.deepEqual(labelsOn(html), labels);
    });
  }

  it("takes neither a list of papers nor a content manager's page for a paper", () => {
    const entry =
      "<h2>T</h2><p>Abstract: Text.<p>CCS Concepts: Software and its engineering → Compilers";
    assert.equal(paperOn(`<h1>Publications</h1>${entry}${entry}`), undefined);
    assert.equal(
      paperOn(meta({ "DC.title": "Contact", "DC.description": "How to find us" })),
      undefined,
    );
  });
});

describe("subjects", () => {
  for (const [subjects, concepts, keywords] of [
    [["Information systems~Information retrieval", "Compilers"], [RETRIEVAL], ["Compilers"]],
    [["CCS -> Information systems -> Information retrieval"], [RETRIEVAL], []],
    [[RETRIEVAL, "10011041"], [RETRIEVAL, COMPILERS], []],
    [["ACM: H.3.3 Information Search and Retrieval", "d.3.4"], ["H.3.3", "D.3.4"], []],
    [
      [
        "ACM: H.: Information Systems/H.3: INFORMATION STORAGE AND RETRIEVAL/H.3.3: Information Search and Retrieval",
      ],
      ["H.3.3"],
      [],
    ],
    [["Information retrieval", "tries"], [RETRIEVAL], ["tries"]],
    [["INFORMATION RETRIEVAL", "compilers"], [RETRIEVAL, COMPILERS], []],
    [["ACM : H.3.3.2", "ACM : K.8.1.0", "ACM : J.3.0"], ["H.3.3", "K.8.1", "J.3"], []],
    [["ACM : H.3.3", "ACM : H.3.9"], ["H.3.3"], ["ACM : H.3.9"]],
    [["ACM: H.: Information Systems/H.3.3: Search/H.3.3.2: Query formulation"], ["H.3.3"], []],
    [["information retrieval", "tries"], [], ["information retrieval", "tries"]],
    [
      ["Vitamin B.2", "C", "004", "Physics -- Compilers"],
      [],
      ["Vitamin B.2", "C", "004", "Physics -- Compilers"],
    ],
  ]) {
    it(`sorts ${subjects.join(" | ")}`, () => {
      const sorted = splitSubjects(subjects, schemes);
      assert.deepEqual(
        [sorted.named.map(({ concept }) => concept.id), sorted.keywords],
        [concepts, keywords],
      );
    });
  }
});
