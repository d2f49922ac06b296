import fc from "fast-check";
import assert from "node:assert/strict";
import { parse } from "yaml";
import { declared } from "../../../server/src/paper/declared.ts";
import { guard } from "../../../server/src/paper/guard.ts";
import { planDeclare, planRevise } from "../../../server/src/paper/plan.ts";
import { check } from "../../../server/src/rules/check.ts";
import { BLOCK, CCSDESC, choice, edited, tex } from "../../support/latex.ts";
import {
  ACMART,
  BLANK_PAPERS,
  BODY,
  DECLARING_PAPERS,
  indented,
  readFirst,
  withList,
  withMetadata,
} from "../../support/markdown.ts";
import { schemes } from "../../support/shipped.ts";

const ROUTERS = choice("Networks~Routers", 300);
const COMPILERS = choice("Software and its engineering~Compilers", 500);
const CLOUD = choice("Networks~Cloud computing", 100);
const LIPICS = "output: rticles::lipics_article";

const entriesOf = (paper, concept) =>
  paper.declarations.flatMap((it) => it.entries).filter((it) => it.concept === concept);
const add = (fresh) => (paper) => planRevise(paper, [{ add: fresh }]);
const replace = (old, fresh?) => (paper) =>
  planRevise(
    paper,
    entriesOf(paper, old.concept).map((remove) => ({ remove, add: fresh })),
  );
const remove = (old) => replace(old);
const reweigh = (old, weight) => replace(old, { ...old, weight });
const declare =
  (...choices) =>
  (paper) =>
    planDeclare(paper, ["ccs2012"], choices);
const fixesOf = (paper) => check(paper, { schemes }).flatMap(({ fixes }) => fixes);
const fix = (paper) => fixesOf(paper)[0];

/** The texts after a plan, which the guard must accept. */
async function applied(texts, paper, plan) {
  const after = edited(texts, plan.edits);
  const { refusal } = await guard(paper, plan, () => readFirst(after));
  assert.equal(refusal, undefined, `${refusal}\n${Object.values(texts)}\n${Object.values(after)}`);
  return after;
}

describe("a Markdown edit", () => {
  function examples(paperWith, rows) {
    for (const [what, before, planFor, after] of rows) {
      it(what, async () => {
        const texts = { "paper.md": paperWith(before) };
        const paper = await readFirst(texts);
        assert.equal((await applied(texts, paper, planFor(paper)))["paper.md"], paperWith(after));
      });
    }
  }

  const FLOW = `ccs: [ # a\n  "Networks~Routers", # b\n  # c\n  "Networks~Cloud computing" # d\n ]`;
  const MAPS = tex`ccsdesc:
  - class: Networks\ Routers # a
    relevance: 300
  # b
  - class: Networks\ Cloud computing # c
    relevance: 100 # d
    why: the testbed`;
  const FIRST_MAP = MAPS.split("\n").slice(0, 4).join("\n");

  // prettier-ignore
  examples(withMetadata, [
    ["adds to a flow list below its comments", FLOW, add(COMPILERS),
      FLOW.replace('" # d', '", # d\n  "Software and its engineering~Compilers"')],
    ["leaves the comment of an item that it takes from a flow list", FLOW, remove(ROUTERS),
      FLOW.replace('"Networks~Routers", ', "")],
    ["takes one comma with an item", "ccs: [Networks~Routers, Networks~Cloud computing] # a", remove(CLOUD),
      "ccs: [Networks~Routers] # a"],
    ["changes only the number for a new relevance", MAPS, reweigh(CLOUD, 500), MAPS.replace("100", "500")],
    ["keeps the words beside an old relevance", "ccsdesc:\n  name: Networks~Routers\n  weight: 300 or so", reweigh(ROUTERS, 500),
      "ccsdesc:\n  name: Networks~Routers\n  weight: 500 # weight: 300 or so"],
    ["saves a comment of the XML where pandoc does not print it",
      `${ACMART}\nheader-includes: |\n${indented(BLOCK.replace("<concept>", "<!-- a -->\n<concept>"), 2)}`, declare(COMPILERS),
      `${ACMART}\n# <!-- a -->\nheader-includes: |\n${indented(BLOCK, 2)}`],
    ["keeps a relevance in words when its item goes", "ccsdesc:\n- name: Networks~Routers\n  weight: high", declare(),
      "# weight: high"],
    ["does not copy an unknown key to a new item", MAPS, add(COMPILERS),
      `${MAPS}\n  - class: Software and its engineering\\ Compilers\n    relevance: 500`],
    ["turns the unknown keys of a removed item into comments", MAPS, remove(CLOUD),
      `${FIRST_MAP}\n  # c\n  # d\n  # why: the testbed`],
    ["keeps the item of a concept that is declared again", MAPS, declare({ ...CLOUD, weight: 300 }),
      MAPS.replace(/- class.*Routers (# a)\n.*/, "$1").replace("100", "300")],
    ["keeps an item that holds no concept", "ccsdesc: [{todo: ask Kim}, Networks~Routers]", declare(CLOUD),
      "ccsdesc: [{todo: ask Kim}, 'Networks~Cloud computing']"],
    ["keeps a pair in a flow list", "ccsdesc: [Networks~Routers, todo: a, Networks~Cloud computing]", remove(CLOUD),
      "ccsdesc: [Networks~Routers, todo: a]"],
    ["makes a list of a single map", "ccsdesc:\n  name: Networks → Routers # a\n  why: b", add(CLOUD),
      "ccsdesc:\n  - name: Networks → Routers # a\n    why: b\n  - name: Networks → Cloud computing"],
    ["makes a list of a single text", "ccsdesc: Networks → Routers # a", add(CLOUD),
      "ccsdesc:\n  - Networks → Routers # a\n  - Networks → Cloud computing"],
    ["keeps the comment on a block's first line", "ccs: | # a\n  Networks → Routers", add(CLOUD),
      "ccs: Networks → Routers; Cloud computing # a"],
    ["keeps an anchor that an alias needs", "ccs: &a\n  - Networks → Routers\nsubject: *a", declare(),
      "ccs: &a ''\nsubject: *a"],
    ["keeps a comment out of the block above a removed key", "note: |\n  x\nccs: Networks → Routers\n  # a", declare(),
      "note: |\n  x\n# a"],
    ["keeps a comment out of a new block", `${ACMART}\n  # a`, declare(COMPILERS),
      `${ACMART}\n  # a\nheader-includes: |\n${indented(BLOCK, 2)}`],
    ["leaves the comments of a key that moves to Quarto's place",
      "format: acm-pdf\nccs: # a\n  - Software and its engineering~Compilers (500) # b\n  # c", fix,
      `format: acm-pdf\n# a\n# b\n# c\nacm-metadata:\n  ccs: |\n${indented(BLOCK, 4)}`],
    ["keeps the unknown keys of LIPIcs's key",
      `${LIPICS}\nccdesc:\n  concept_significance: 300 # a\n  why: b\n  concept_desc: Networks\\ Routers`, reweigh(ROUTERS, 500),
      `${LIPICS}\nccdesc:\n  concept_significance: 500 # a\n  why: b\n  concept_desc: Networks\\ Routers`],
  ]);

  it("does not move an item whose label is in the author's own words", async () => {
    const yaml = `format: acm-pdf\nccs:\n- id: ${ROUTERS.concept.id}\n  name: our edge boxes`;
    const { defects } = await readFirst({ "paper.md": withMetadata(yaml) });
    assert.deepEqual(
      defects.map(({ code, repair }) => [code, repair]),
      [["not-printed", undefined]],
    );
  });

  const HEAD = "## CCS Concepts\n\n";
  const ITEMS = `${HEAD}- Networks → Routers <!-- a -->\n<!--\n- Hardware → Sensors\n-->\n- Networks → Cloud computing`;
  // prettier-ignore
  examples(withList, [
    ["keeps the comments between items", ITEMS, reweigh(ROUTERS, 500), ITEMS.replace("Routers", "**Routers**")],
    ["leaves the comment of a removed item", ITEMS, remove(ROUTERS), ITEMS.replace("- Networks → Routers ", "")],
    ["leaves the comments of a removed list", ITEMS, declare(), "<!-- a -->\n<!--\n- Hardware → Sensors\n-->"],
    ["keeps the blank line above the first item", `${HEAD}- Networks → Routers\n- Networks → Cloud computing`, remove(ROUTERS),
      `${HEAD}- Networks → Cloud computing`],
    ["keeps links and footnotes", `${HEAD}Networks → [Routers](r.html)[^1]; Cloud computing`, reweigh(ROUTERS, 500),
      `${HEAD}Networks → **[Routers](r.html)**; Cloud computing [^1]`],
    ["reads on past a comment in the heading", "## CCS Concepts <!-- a -->\n\nNetworks → Routers", add(CLOUD),
      "## CCS Concepts <!-- a -->\n\nNetworks → Routers; Cloud computing"],
    ["keeps the words before the first category", "**CR Categories:** Mainly G.3", add(choice("G.4")),
      "**CR Categories:** Mainly G.3; G.4 [Mathematics of Computing]: Mathematical Software"],
  ]);
});

/** Papers with several concepts, or with a problem that has a fix. */
const MORE_PAPERS = Object.entries({
  "a flow list": withMetadata('ccs: [\n  "Networks~Routers",\n  Networks~Cloud Computing\n ]'),
  "a flow list of maps": withMetadata(
    "ccs: [{\n  name: Networks~Routers,\n  weight: 300\n  }, {\n  name: Networks~Cloud computing,\n  weight: 7 },\n ]",
  ),
  "a block list of maps": withMetadata(
    "ccsdesc:\n- class: Networks~Routers\n  weight: 300\n- class: Networks~routers\n  weight: 300\ndate: today",
  ),
  "a single map": withMetadata("ccsdesc:\n  class: Networks~Routers\n  weight: 300"),
  "a block of text": withMetadata("ccs: |\n  Networks → Routers;\n  Cloud computing"),
  "a key that Quarto ignores": withMetadata(
    "format: acm-pdf\nccs:\n  - name: Networks~Routers\n    weight: 300",
  ),
  "a list under LIPIcs's key": withMetadata(
    `${LIPICS}\nccdesc:\n  - concept_significance: 300\n    concept_desc: Networks~Routers\n  - concept_significance: 100\n    concept_desc: Networks~Cloud computing`,
  ),
  "a folded block": withMetadata(`${ACMART}\nheader-includes: >\n${indented(BLOCK, 2)}`),
  "commands without XML": withMetadata(`${ACMART}\nheader-includes:\n- ${CCSDESC}`),
  "LaTeX in the text": withMetadata(ACMART, `${BLOCK}\n\n${BODY}`),
  "a fence in the text": withMetadata(ACMART, `\`\`\`{=latex}\n${BLOCK}\n\`\`\`\n\n${BODY}`),
  "a list of several items": withList(
    "## CCS Concepts\n\n- Networks → routers\n- Networks\n- Networks → *Cloud computing*",
  ),
  "a list of several lines": withList(
    "**CCS Concepts:** • Networks → **Routers**;\nCloud Computing;\n• Hardware → Sensors and actuators.",
  ),
  "a list of categories": withList("## CR Categories\n\n1. G.3 [Statistics]\n2. D.3.4"),
}).map(([name, text]) => [name, { "paper.md": text }]);

/** Ways to add a note to a line. Each is valid in some places only. */
const COMMENTS = [
  (line, note) => `${line} # ${note}`,
  (line, note) => `${line} % ${note}`,
  (line, note) => `${line} <!-- ${note} -->`,
  (line, note, margin) => `${line}\n${margin}# ${note}`,
  (line, note, margin) => `${line}\n${margin}    # ${note}`,
  (line, note, margin) => `${line}\n${margin}% ${note}`,
  (line, note, margin) => `${line}\n${margin}<!-- ${note} -->`,
];
const KEYS = [
  (line, note, margin) => `${line}\n${margin}key${note.slice(4)}: ${note}`,
  (line, note, margin) => `${line}\n${margin}why: ${note},`,
];

/** The data of all YAML, as the library reads it. Throws if any is invalid. */
const yamlOf = (texts) =>
  JSON.stringify(
    Object.entries(texts).map(([name, text]) =>
      parse(name.endsWith("ml") ? text : (/^---\r?\n([^]*?)\r?\n---/.exec(text)?.[1] ?? "")),
    ),
  );

function parses(texts) {
  try {
    return !!yamlOf(texts);
  } catch {
    return false;
  }
}

async function readingOf(texts) {
  const paper = await readFirst(texts);
  const entries = paper.declarations.flatMap((it) => it.entries);
  return JSON.stringify([
    [paper.title, paper.abstract, paper.keywords, paper.defects.map(({ code }) => code)],
    entries.map(({ concept, weight, labels }) => [
      concept?.id,
      weight?.text,
      labels.map(({ text }) => text),
    ]),
  ]);
}

/** Adds each note that leaves the YAML valid and the paper's meaning as it is. */
async function scattered(original, places) {
  const reading = await readingOf(original);
  let texts = original;
  for (const [at, [place, withNote]] of places.entries()) {
    const lines = Object.entries(texts).flatMap(([name, text]) =>
      text.split("\n").map((line, row) => ({ name, line, row })),
    );
    const open = lines.filter(
      ({ line }) => /\S/.test(line) && !/^---|Lazy|lazi|Text|Intro/.test(line),
    );
    if (open.length === 0) break;
    const { name, line, row } = open[place % open.length];
    const margin = " ".repeat(/^[ -]*/.exec(line)[0].length);
    const note = `KEEP${at}x`;
    const isKey = KEYS.includes(withNote);
    const noted = texts[name].split("\n").with(row, withNote(line, note, margin));
    const next = { ...texts, [name]: noted.join("\n") };
    const isValid = parses(next) && (!isKey || yamlOf(next).includes(`":"${note}`));
    if (isValid && (await readingOf(next)) === reading) texts = next;
  }
  return texts;
}

function plansFor(paper) {
  const { scheme, accepts } = paper.dialect;
  const [fresh, other] =
    scheme === "ccs2012"
      ? [choice("Wireless devices", 300), COMPILERS]
      : [choice("G.4"), choice("G.3")];
  const held = declared(paper, scheme);
  return [
    planDeclare(paper, accepts, []),
    planDeclare(paper, accepts, [fresh]),
    planDeclare(paper, accepts, [fresh, other]),
    add(fresh)(paper),
    ...held.flatMap((it) =>
      [remove(it), replace(it, fresh), reweigh(it, 100)].map((plan) => plan(paper)),
    ),
    ...fixesOf(paper),
  ];
}

const notesIn = (text) => [...new Set(text.match(/KEEP\d+x/g))].sort();

describe("comments and unknown keys in every Markdown dialect", () => {
  const papers = [...Object.entries({ ...BLANK_PAPERS, ...DECLARING_PAPERS }), ...MORE_PAPERS];
  for (const [seed, [name, original]] of papers.entries()) {
    it(`outlive every edit of: ${name}`, () =>
      fc.assert(
        fc.asyncProperty(
          fc.array(fc.tuple(fc.nat(), fc.constantFrom(...COMMENTS, ...KEYS)), {
            minLength: 12,
            maxLength: 16,
          }),
          fc.constantFrom("\n", "\r\n"),
          async (places, lineEnd) => {
            const texts = Object.fromEntries(
              Object.entries(await scattered(original, places)).map(([file, text]) => [
                file,
                text.replaceAll("\n", lineEnd),
              ]),
            );
            const paper = await readFirst(texts);
            const data = notesIn(yamlOf(texts));
            for (const plan of plansFor(paper)) {
              const after = await applied(texts, paper, plan);
              const [was, is] = [texts, after].map((it) => Object.values(it).join("\n"));
              assert.deepEqual(notesIn(is), notesIn(was), `${was}\n${is}`);
              // A YAML comment must not become part of a value.
              const inValues = notesIn(yamlOf(after)).filter((it) => !data.includes(it));
              const hashed = inValues.filter((it) =>
                new RegExp(`^---[^]*# ${it}[^]*\n---`).test(was),
              );
              assert.deepEqual(hashed, [], `${was}\n${is}`);
            }
          },
        ),
        { seed, numRuns: 1, endOnFailure: true },
      ));
  }
});
