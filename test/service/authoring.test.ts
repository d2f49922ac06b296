import assert from "node:assert/strict";
import { overlay } from "../../server/src/paper/guard.ts";
import { nodeHost } from "../../server/src/node/host.ts";
import { diskFeedback } from "../../server/src/node/models/feedback.ts";
import { check } from "../../server/src/rules/check.ts";
import { authoringUseCases } from "../../server/src/service/authoring/use-cases.ts";
import { learnedExamples, MOST_LEARNED_PAPERS } from "../../server/src/service/feedback.ts";
import { reviewRankings } from "../../server/src/service/rankings.ts";
import { acmart, block, CRYPTOGRAPHY, labPaper, RAY_TRACING } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";
import { labPapers } from "../support/corpus.ts";
import { edited, filesOf, uriOf } from "../support/latex.ts";
import { readPaper } from "../../server/src/formats/read-paper.ts";
import { FileGraph } from "../../server/src/paper/file-graph.ts";
import { shipped } from "../support/shipped.ts";

let host;
let service;

/** A paper of pasted text, with no disk and no session. */
async function draftOf(text, name = "main.tex", settings = {}) {
  const files = filesOf({ [name]: text });
  const reread = (texts) =>
    readPaper(uriOf(name), new FileGraph(overlay(files, texts)), host.models.schemes);
  return { paper: await reread(new Map()), reread, settings };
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

  it("remembers a choice without the paper's text, moves no percentage, and takes it back singly", async () => {
    const draft = await draftOf(acmart(block(RAY_TRACING)), "main.tex", { learnFromChoices: true });
    const before = service.overview(draft);
    const [first, second] = before.suggested;
    service.keepConcepts(draft, before.declared);
    service.dismissConcepts(draft, [first]);
    assert.ok(host.feedback.list().every(({ text }) => !text));
    const { declared, suggested, dismissed } = service.overview(draft);
    assert.deepEqual([declared[0].kept, dismissed[0].id], [true, first.id]);
    assert.deepEqual(suggested.find(({ id }) => id === second.id).support, second.support);
    service.forgetChoices(draft, [first]);
    assert.deepEqual(service.overview(draft), { ...before, declared });
  });

  describe("with learning on", () => {
    const ON = { learnFromChoices: true };
    const [earlier, next] = labPapers(2);
    const concept = ref(earlier.ccs2012[0].id);
    const chance = (draft) => service.searchConcepts(draft, concept.id)[0].support.probability;
    async function declaring(record, name) {
      const text = labPaper(record);
      const { edits } = await service.addConcepts(await draftOf(text), [concept]);
      return draftOf(edited({ "main.tex": text }, edits)["main.tex"], name, ON);
    }

    it("learns from a saved paper for the next, but not for itself, a copy, or with learning off", async () => {
      const saved = await declaring(earlier, "earlier.tex");
      const others = [
        saved,
        await declaring(earlier, "copy.tex"),
        await draftOf(labPaper(next), "off.tex", { learnFromChoices: false }),
      ];
      const later = await draftOf(labPaper(next), "next.tex", ON);
      const [before, othersBefore] = [chance(later), others.map(chance)];
      service.learnFromSaved(saved);
      assert.ok(chance(later) > before);
      assert.deepEqual(others.map(chance), othersBefore);
    });

    it("stores nothing new if nothing changed, and forgets what is no longer declared", async () => {
      const saved = await declaring(earlier, "main.tex");
      service.learnFromSaved(saved);
      const stored = host.feedback.list();
      service.learnFromSaved(saved);
      assert.equal(host.feedback.list(), stored);
      service.learnFromSaved(await draftOf(labPaper(earlier), "main.tex", ON));
      assert.deepEqual([stored.length, host.feedback.list()], [1, []]);
    });

    it("learns from the latest papers only", () => {
      const entries = labPapers(MOST_LEARNED_PAPERS + 1).map((text) => ({
        paper: text.id,
        scheme: "ccs2012",
        concept: concept.id,
        verdict: "declared",
        text,
      }));
      assert.deepEqual(
        learnedExamples(entries, "ccs2012").map(({ id }) => id),
        entries
          .map(({ paper }) => paper)
          .slice(1)
          .reverse(),
      );
    });
  });
});
