import assert from "node:assert/strict";
import { overlay } from "../../server/src/paper/guard.ts";
import { nodeHost } from "../../server/src/node/host.ts";
import { diskFeedback } from "../../server/src/node/models/feedback.ts";
import { check } from "../../server/src/rules/check.ts";
import { authoringUseCases } from "../../server/src/service/authoring/use-cases.ts";
import { reviewRankings } from "../../server/src/service/rankings.ts";
import { acmart, block, CRYPTOGRAPHY, RAY_TRACING } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";
import { edited, filesOf, uriOf } from "../support/latex.ts";
import { readPaper } from "../../server/src/formats/read-paper.ts";
import { FileGraph } from "../../server/src/paper/file-graph.ts";
import { shipped } from "../support/shipped.ts";

let host;
let service;

/** A paper of pasted text, with no disk and no session. */
async function draftOf(text, name = "main.tex") {
  const files = filesOf({ [name]: text });
  const reread = (texts) =>
    readPaper(uriOf(name), new FileGraph(overlay(files, texts)), host.models.schemes);
  return { paper: await reread(new Map()), reread, settings: { learnFromChoices: true } };
}

const ref = (id) => ({ scheme: "ccs2012", id });

describe("authoring", () => {
  beforeEach(() => {
    host = { ...nodeHost(shipped), feedback: diskFeedback(folderWith()) };
    service = authoringUseCases(host);
  });

  it("keeps a template's sample that the paper supports", async () => {
    const sample = String.raw`\ccsdesc[500]{Software and its engineering~General programming languages}
\ccsdesc[300]{Social and professional topics~History of programming languages}`;
    const text = acmart(sample, { title: "A History of Two Programming Languages" });
    const draft = await draftOf(text);
    assert.equal(service.overview(draft).declared.length, 2);
    const { edits } = await service.addConcepts(draft, [ref(CRYPTOGRAPHY)]);
    assert.match(
      edited({ "main.tex": text }, edits)["main.tex"],
      /~General programming[^]*~History of programming[^]*~Cryptography/,
    );
  });

  it("recommends and inserts nothing for a placeholder", async () => {
    const text = acmart().replace(
      /(?<=\{abstract\}\n)[^]*?(?=\\end)/,
      "Lorem ipsum dolor sit amet.\n",
    );
    const draft = await draftOf(text);
    assert.ok(!service.overview(draft).suggested.some(({ recommended }) => recommended));
    await assert.rejects(service.insertRecommended(draft), /placeholder/);
  });

  it("refuses a concept that does not exist", async () => {
    const adding = service.addConcepts(await draftOf(acmart()), [ref("1.2")]);
    await assert.rejects(adding, /"1\.2" is not one of the CCS 2012 concepts/);
  });

  it("lets a choice change a review only of the same paper, in a trusted run", async () => {
    const text = acmart(block(RAY_TRACING));
    const [draft, copy] = [await draftOf(text), await draftOf(text, "copy.tex")];
    const review = ({ paper }, trusted) => {
      const rankings = reviewRankings(host, paper, { trusted });
      return check(paper, { schemes: host.models.schemes, rankings });
    };
    const others = () => [review(draft, false), review(copy, false), review(copy, true)];
    const isUnlikely = ({ code }) => code === "unlikely-concept";
    const before = others();
    assert.ok(before.every((findings) => findings.some(isUnlikely)));

    service.keepConcepts(draft, [ref(RAY_TRACING)]);
    service.dismissConcepts(draft, service.overview(draft).suggested.slice(0, 1));
    assert.deepEqual(others(), before);
    assert.ok(!review(draft, true).some(isUnlikely));
  });
});
