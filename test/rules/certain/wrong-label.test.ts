import { tex } from "../../support/latex.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  latex,
  lipics,
  markdown,
  SEMANTICS,
  sigAlternate,
  xml,
} from "../fixture.ts";

const labelled = (label) => ({ ...COMPILERS, label });
const AREA = "Software and its engineering";

describe("wrong-label", () => {
  it("corrects the case in both forms, as one finding", () =>
    assertFinding("wrong-label", {
      before: acmart(
        `${xml(labelled(`${AREA}~compilers`))}\n\n${ccsdesc(labelled(`${AREA}~«compilers»`))}`,
      ),
      fixes: ['certain: Write "Compilers"'],
      after: acmart(block(COMPILERS)),
    }));

  it("reports once an area that two concepts share", () =>
    assertFinding("wrong-label", {
      before: markdown("**CCS Concepts:** «software and its engineering» → Compilers; Semantics"),
    }));

  it("changes only the slip in a Markdown path", () =>
    assertFinding("wrong-label", {
      before: markdown("## CCS Concepts\n\nApplied computing → Arts and humanities → «Fine Arts»"),
      after: markdown("## CCS Concepts\n\nApplied computing → Arts and humanities → Fine arts"),
    }));

  for (const label of [
    `${AREA} ~ Compilers`,
    `${AREA} → Compilers`,
    `${AREA} → Software notations and tools → Compilers`,
    "Compilers",
  ]) {
    it(`rewrites \\ccsdesc{${label}}, which the class takes apart wrongly`, () =>
      assertFinding("wrong-label", {
        before: lipics(ccsdesc(labelled(`«${label}»`))),
        after: lipics(ccsdesc(COMPILERS)),
      }));
  }

  it("corrects the XML's label where its id and \\ccsdesc agree", () =>
    assertFinding("wrong-label", {
      before: acmart(`${xml(labelled(`«${SEMANTICS.label}»`))}\n\n${ccsdesc(COMPILERS)}`),
      fixes: [`certain: Change to "${AREA} → Compilers"`],
      after: acmart(block(COMPILERS)),
    }));

  it("does not choose between an id and a label that name different concepts", () =>
    assertFinding("wrong-label", {
      before: acmart(
        `${xml(labelled(SEMANTICS.label))}\n\n${ccsdesc(labelled(`«${SEMANTICS.label}»`))}`,
      ),
      fixes: [
        `candidate: Change to "${AREA} → Semantics"`,
        `candidate: Change to "${AREA} → Compilers"`,
      ],
      after: acmart(block(entry(SEMANTICS.label))),
    }));

  it("is the finding for a real id whose label is misspelt in both forms", () =>
    assertFinding("wrong-label", {
      before: acmart(
        `${xml(labelled(`${AREA}~Compliers`))}\n\n${ccsdesc(labelled(`«${AREA}~Compliers»`))}`,
      ),
      after: acmart(block(COMPILERS)),
    }));

  it("corrects a 1998 code that carries its parent's label", () =>
    assertFinding("wrong-label", {
      before: latex(
        "lipics-v2016",
        tex`\subjclass{F.4.1 «Mathematical Logic and Formal Languages»}`,
      ),
      fixes: ['certain: Change to "F.4.1 Mathematical Logic"'],
      after: latex("lipics-v2016", tex`\subjclass{F.4.1 Mathematical Logic}`),
    }));

  it("does not choose between a 1998 code and another code's label", () =>
    assertFinding("wrong-label", {
      before: sigAlternate(tex`\category{D.3.4}{«Software Engineering}{Metrics»}`),
      fixes: ['candidate: Change to "D.2.8 Metrics"', 'candidate: Change to "D.3.4 Processors"'],
    }));

  it("accepts 1998 labels as papers write them", async () => {
    for (const category of [
      "{D.3.4}{Processors}{Interpreters}",
      "{D.3.4}{PROGRAMMING LANGUAGES}{processors}",
      "{D.3.4}{Software}{Programming Languages}[Processors]",
      "{D.3.4}{Programming Languages}{Compilers}",
      "{G.3}{Mathematics of Computing}{Probability and Statistics}",
      "{H.5.2.}{Information Interfaces and Presentation (e.g. HCI)}{User Interfaces (D.2.2, H.1.2)}",
      "{D.2.5}{Software Engineering}{Testing \\& Debugging}",
    ]) {
      await assertClean(sigAlternate(`\\category${category}`));
    }
  });

  it("accepts a label that a formatter has wrapped", () =>
    assertClean(acmart(block(labelled("Software and its\n  engineering~Compilers")))));

  it("only informs of a General Term's case", () => {
    const category = tex`\category{D.3.4}{Programming Languages}{Processors}`;
    return assertFinding("wrong-label", {
      before: sigAlternate(category, "«Human factors»"),
      severity: "information",
      after: sigAlternate(category, "Human Factors"),
    });
  });
});
