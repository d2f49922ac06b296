import assert from "node:assert/strict";
import { acmart, COMPILERS, concepts, markdown, record } from "../cli/papers.ts";
import { run, serviceIn } from "../support/service.ts";

const { service } = serviceIn(".");
const idOf = (label) => service.schemes.ccs2012.concepts.find((it) => it.label === label).id;
const ref = (label, weight) => ({ scheme: "ccs2012", id: idOf(label), weight });
const ofClass = (name, ccs = "") => acmart({ ccs }).replace("[sigconf]{acmart}", `{${name}}`);
const CATEGORY = String.raw`\category{D.3.4}{Programming Languages}{Processors}[Compilers]`;

async function pasted(useCase, form, text, name = "p.tex", options = {}) {
  const { results } = await run(useCase, { [name]: text }, [name], { form, ...options });
  const [{ runs, notes }] = results;
  return { text: runs.map((it) => it.text).join(""), notes };
}

describe("the forms of chosen concepts", () => {
  const forms = service.pasteForms([
    ref("Interpreters", 100),
    ref("Recommender systems", 300),
    ref("Compilers", 500),
  ]);

  it("names each area once in the printed line", () => {
    assert.equal(
      forms.line,
      "• Software and its engineering → Interpreters; Compilers; • Information systems → Recommender systems",
    );
  });

  it("shows the weights in bold and italics", () => {
    const styleOf = (text) => forms.runs.find((it) => it.text === text).style;
    const labels = ["Compilers", "Recommender systems", "Interpreters", "Information systems"];
    assert.deepEqual(labels.map(styleOf), ["bold", "italic", undefined, "bold"]);
  });

  it("gives arXiv each code once, the most relevant first", () => {
    assert.equal(forms.arxiv, "D.3.4; H.3.3");
  });

  it("writes acmart's block around the XML, with no paper", () => {
    assert.ok(forms.latex.startsWith(`\\begin{CCSXML}\n${forms.xml}\n\\end{CCSXML}\n`));
    assert.ok(forms.latex.endsWith("\\ccsdesc[500]{Software and its engineering~Compilers}"));
  });

  it("gives no empty frame for no concepts", () => {
    assert.deepEqual(service.pasteForms([]), { latex: "", xml: "", line: "", arxiv: "", runs: [] });
  });
});

describe("pasting the recommended set", () => {
  const latex = async (...args) => (await pasted("pasteRecommended", "latex", ...args)).text;

  it("uses the class's own syntax", async () => {
    assert.match(await latex(ofClass("lipics-v2021")), /^\\ccsdesc\[500\]/);
    assert.match(await latex(ofClass("sig-alternate-05-2015")), /\\printccsdesc$/);
    assert.match(await latex(ofClass("sig-alternate")), /^\\category\{D\.3\.4\}[^]*\\terms\{/);
    assert.match(await latex(ofClass("article")), /^\\noindent\\textbf\{CCS Concepts:\}/);
  });

  it("uses acmart's where there is no class", async () => {
    assert.match(await latex(markdown(), "p.md"), /^\\begin\{CCSXML\}/);
    assert.match(await latex(record({ class: "pdf" }), "p.jsonl"), /^\\begin\{CCSXML\}/);
  });

  it("obeys a scheme only where the class can print it", async () => {
    assert.match(await latex(acmart(), "p.tex", { scheme: "ccs1998" }), /^\\begin\{CCSXML\}/);
    assert.match(await latex(markdown(), "p.md", { scheme: "ccs1998" }), /^\\category/);
  });

  it("asks the model of the form's scheme", async () => {
    const xml = await pasted("pasteRecommended", "xml", ofClass("sig-alternate"));
    assert.ok(xml.text.includes(COMPILERS));
    assert.match((await pasted("pasteRecommended", "arxiv", acmart())).text, /^D\.3\.4(; |$)/);
  });

  it("gives only the reason when the model abstains", async () => {
    const { text, notes } = await pasted(
      "pasteRecommended",
      "xml",
      "# Ein Übersetzer\n\n## Abstract\n\nWir stellen einen Übersetzer vor, der die Register besser als die anderen zuteilt und nicht langsam ist.",
      "p.md",
    );
    assert.equal(text, "");
    assert.match(notes[0], /^Nothing is recommended\. \w/);
  });

  it("gives nothing for an abstract that is still to be written", async () => {
    const { text, notes } = await pasted("pasteRecommended", "xml", acmart({ abstract: "TODO" }));
    assert.deepEqual(
      [text, notes],
      ["", ["Nothing is recommended. The abstract is still a placeholder."]],
    );
  });
});

describe("pasting what a paper declares", () => {
  it("keeps the weights", async () => {
    const ccs = concepts({ weight: 300 });
    const { text, notes } = await pasted("pasteDeclared", "latex", acmart({ ccs }));
    assert.deepEqual([text.replace("\n\n", "\n"), notes], [ccs, []]);
  });

  it("says when it crossed between the schemes", async () => {
    const old = ofClass("sig-alternate", `${CATEGORY}\n\\terms{Languages}`);
    const xml = await pasted("pasteDeclared", "xml", old);
    assert.ok(xml.text.includes(`<concept_id>${COMPILERS}<`));
    assert.match(xml.notes[0], /crosswalk/);
    assert.deepEqual(await pasted("pasteDeclared", "arxiv", old), { text: "D.3.4", notes: [] });
    const latex = await pasted("pasteDeclared", "latex", old);
    assert.equal(latex.text, `${CATEGORY}\n\n\\terms{Languages}`);
  });

  it("leaves out an invented concept, and says so", async () => {
    const block = String.raw`\ccsdesc[500]{Software and its engineering~Compilers}
\ccsdesc[300]{Software and its engineering~Quantum spreadsheets}`;
    assert.deepEqual(await pasted("pasteDeclared", "line", block), {
      text: "• Software and its engineering → Compilers",
      notes: ["Left out: 1 unknown concept. See ccs-lens check."],
    });
  });

  it("finds the block in a chatbot's whole reply", async () => {
    const reply = `Here is your block:\n\n\`\`\`latex\n${concepts()}\n\`\`\`\n\nGood luck!\n`;
    assert.equal((await pasted("pasteDeclared", "arxiv", reply, "reply.txt")).text, "D.3.4");
  });

  it("leaves out a template's sample", async () => {
    const ccs = String.raw`\ccsdesc[500]{Computer systems organization~Embedded systems}
\ccsdesc[300]{Computer systems organization~Redundancy}
\ccsdesc{Computer systems organization~Robotics}
\ccsdesc[100]{Networks~Network reliability}`;
    const { text, notes } = await pasted("pasteDeclared", "xml", acmart({ ccs }));
    assert.deepEqual([text, notes[0]], ["", "The template's sample is left out."]);
  });
});
