import assert from "node:assert/strict";
import { schemes } from "../../support/shipped.ts";
import { fromRecord } from "../../../server/src/paper/record.ts";
import { check } from "../../../server/src/rules/check.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  fixed,
  ranking,
  RANKINGS,
  suggestion,
  unmarked,
  withFix,
  xml,
} from "../fixture.ts";

const HAPTICS = entry("Haptic devices", { weight: 300 });
const assessments = [{ id: HAPTICS.id, probability: 0.002, evidence: [], unlikely: true }];
const rankings = { ccs2012: { ...RANKINGS.ccs2012, assessments } };

describe("unlikely-concept", () => {
  it("offers suggestions that the paper lacks, at the same weight", async () => {
    const before = acmart(
      `${xml(COMPILERS, HAPTICS)}\n\n${ccsdesc(COMPILERS)}\n«${ccsdesc(HAPTICS)}»`,
    );
    const { fixes } = await assertFinding("unlikely-concept", {
      before,
      rankings,
      severity: "information",
      message: /little support \(<1%\)/,
      after: acmart(block(COMPILERS, entry("Program verification", { weight: 300 }))),
    });
    assert.equal(withFix(before, fixes.at(-1)), acmart(block(COMPILERS)));
    assert.equal(await fixed(before, { rankings }), unmarked(before));
  });

  it("offers no ancestor of another declared concept", async () => {
    const suggestions = ["Software notations and tools", "Type theory"].map((it) => suggestion(it));
    const [{ message }] = await findingsIn(acmart(block(COMPILERS, HAPTICS)), {
      rankings: { ccs2012: ranking({ assessments, suggestions }) },
    });
    assert.match(message, /Type theory" is more likely/);
  });

  it("is silent where the model abstains", () =>
    assertClean(acmart(block(HAPTICS)), {
      rankings: { ccs2012: ranking({ assessments, abstention: "Not English." }) },
    }));

  it("works on a corpus record, with no fixes", () => {
    const record = {
      id: "1",
      title: "A Verified Compiler",
      abstract: "",
      keywords: [],
      ccs2012: [{ id: HAPTICS.id, weight: null }],
      ccs1998: [],
      generalTerms: [],
    };
    const findings = check(fromRecord(record, schemes), { schemes, rankings });
    assert.deepEqual(
      findings.map(({ code, concept, fixes }) => [code, concept, fixes]),
      [["unlikely-concept", HAPTICS.id, []]],
    );
  });
});
