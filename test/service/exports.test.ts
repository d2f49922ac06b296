import assert from "node:assert/strict";
import { stringify } from "csv-stringify/sync";
import { run } from "../support/service.ts";

const COMPILERS = "10011007.10011006.10011041";
const PATH = "Software and its engineering~Compilers";
const ABSTRACT = "We present a compiler that optimises loops with a new register allocator.";
const xml = (id = COMPILERS, weight = 500) =>
  `<ccs2012>\n\t<concept>\n\t\t<concept_id>${id}</concept_id>\n\t\t<concept_desc>${PATH}</concept_desc>\n\t\t<concept_significance>${weight}</concept_significance>\n\t</concept>\n</ccs2012>`;

const problemsOf = ({ findings }) =>
  findings.filter(({ severity }) => /error|warning/.test(severity));
const codesOf = (review) => problemsOf(review).map(({ code }) => code);
const runOn = (useCase, name, text, options?) => run(useCase, { [name]: text }, [name], options);

describe("a cell of an export", () => {
  const cells = [
    [xml(), []],
    [`\\begin{CCSXML} ${xml()} \\end{CCSXML} \\ccsdesc[500]{${PATH}}`, []],
    [`\\ccsdesc[500]{${PATH}}`, []],
    ["• Software and its engineering → Compilers; Source code generation.", []],
    ["D.3.4 [Programming Languages]: Processors—Compilers | d.3.3", []],
    [`${COMPILERS}; Source code generation`, []],
    [xml().replace("<concept>", ""), ["malformed-xml"]],
    [xml("10010147.10010257", 450), ["wrong-label", "bad-weight"]],
    [`${xml()}\n\\ccsdesc[100]{${PATH}}`, ["xml-mismatch"]],
    ["\\ccsdesc[500]{Do Not Use This Code~Generate the Correct Terms}", ["template-sample"]],
    ["Computing methodologies~Large language models", ["unknown-concept"]],
    ["• Software and its engineering → Compilers; Vibe coding.", ["unknown-concept"]],
    ["D.3.4; D.9.9", ["unknown-concept"]],
    ["", ["missing-ccs"]],
  ] as const;

  for (const delimiter of [",", "\t"]) {
    it(`is checked as it was written, with ${JSON.stringify(delimiter)} between cells`, async () => {
      const rows = cells.map(([cell]) => ["A loop compiler", ABSTRACT, "Full paper", cell]);
      const header = ["Title", "Abstract", "Category", "ACM Computing Classification"];
      const table = stringify([header, ...rows], { delimiter });
      const { results, failures } = await runOn("check", "c.csv", table);
      assert.deepEqual(failures, []);
      assert.deepEqual(
        results.map(codesOf),
        cells.map(([, codes]) => codes),
      );
    });
  }

  it("is quoted by its findings", async () => {
    const table = stringify([
      ["title", "ccs"],
      ["A", "Compilers; Vibe coding"],
      ["B", xml(COMPILERS, 450)],
    ]);
    const { results } = await runOn("check", "c.csv", table);
    const marked = results.flatMap(problemsOf).map(({ excerpt }) => excerpt[1]);
    assert.deepEqual(marked, ["Vibe coding", "450"]);
  });
});

describe("ACM's XML alone", () => {
  for (const name of ["concepts.xml", "concepts.txt", "concepts.tex"]) {
    it(`is checked in ${name}, and needs no \\ccsdesc`, async () => {
      const check = async (text) => (await runOn("check", name, text)).results.flatMap(problemsOf);
      assert.deepEqual(await check(xml()), []);
      const [{ code, line }] = await check(xml(COMPILERS, 450));
      assert.deepEqual([code, line], ["bad-weight", 5]);
    });
  }
});

describe("a submission system's export", () => {
  const paper = { title: "A loop compiler", abstract: ABSTRACT };
  const exports = {
    "hotcrp-data.json": JSON.stringify([
      {
        pid: 42,
        ...paper,
        authors: [{ email: "first@example.org" }, { email: "b@example.org" }],
        contacts: [{ email: "b@example.org" }],
        "ACM Computing Classification": xml(),
      },
    ]),
    "pcs.csv": stringify(
      [{ "Paper ID": 42, ...paper, "Contact Email": "B <b@example.org>", Indexing: xml() }],
      { header: true },
    ),
    "easychair.csv": stringify(
      [
        {
          "#": 42,
          ...paper,
          email: "b@example.org",
          "form fields": `(Paper type) Long\n(CCS concepts (XML)) ${xml()}\n(Student paper) yes`,
        },
      ],
      { header: true },
    ),
  };
  for (const [name, text] of Object.entries(exports)) {
    it(`gives the number, contact and concepts in ${name}`, async () => {
      const [{ id, contact, record }] = (await runOn("read", name, text)).results;
      assert.deepEqual([id, contact], ["42", "b@example.org"]);
      assert.deepEqual(record.ccs2012, [{ id: COMPILERS, weight: 500 }]);
      assert.doesNotMatch(JSON.stringify(record), /example\.org/);
      assert.deepEqual((await runOn("check", name, text)).results.map(codesOf), [[]]);
    });
  }

  it("gives EasyChair's corresponding authors from the file beside it", async () => {
    const files = {
      "submission.csv": "#,title,authors\n1,A,Ann and Bo\n2,B,Cy\n3,C,Di",
      "author.csv":
        "submission #,email,corresponding?\n1,a@example.org,no\n1,b@example.org,yes\n2,c@example.org,",
    };
    const { results } = await run("read", files, ["submission.csv"]);
    assert.deepEqual(
      results.map(({ contact }) => contact),
      ["b@example.org", "c@example.org", undefined],
    );
  });

  for (const [name, text] of Object.entries({
    "hotcrp.json": JSON.stringify([
      { pid: 1, title: "A", acm_ccs: "", status: "withdrawn", withdrawn: true },
      { pid: 2, title: "B", acm_ccs: "", status: "submitted" },
    ]),
    "hotcrp.csv": "ID,Title,Status,CCS\n1,A,Withdrawn,\n2,B,Accepted,\n",
    "submission.csv": "#,title,CCS,deleted?\n1,A,,yes\n2,B,,no\n",
  })) {
    it(`names a withdrawn submission in ${name}, and does not check it`, async () => {
      const { ids, failures, notes } = await runOn("check", name, text);
      assert.deepEqual([ids, failures], [["2"], []]);
      assert.match(notes.join(), /paper 1 is not checked: it is withdrawn/);
    });
  }

  const unnamed = "ID,Title,Category,Q7\n1,A compiler,Full paper,Compilers\n2,A parser,Security,\n";

  it("is refused once, with its columns, if none holds concepts", async () => {
    const { results, failures } = await runOn("check", "c.csv", unnamed);
    assert.deepEqual(results, []);
    assert.equal(failures.length, 1);
    assert.match(failures[0], /no column of concepts.*: ID, Title, Category, Q7\. .*--column/);
  });

  it("takes no other value for the concepts that a paper lacks", async () => {
    const papers = [
      { ...paper, category: "Poster" },
      { ...paper, acm_ccs: xml() },
    ];
    const { results } = await runOn("check", "c.json", JSON.stringify(papers));
    assert.deepEqual(results.map(codesOf), [["missing-ccs"], []]);
  });

  it("is read from the column that the user names", async () => {
    const { results } = await runOn("check", "c.csv", unnamed, { column: "q7" });
    assert.deepEqual(results.map(codesOf), [[], ["missing-ccs"]]);
    const { failures } = await runOn("check", "c.csv", unnamed, { column: "Q8" });
    assert.match(failures[0], /has no column "Q8"\. Its columns are: ID, Title/);
  });
});
