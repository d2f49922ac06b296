import {
  acmart,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  ranking,
  suggestion,
  xml,
} from "../fixture.ts";

const narrower = suggestion("Parsers", { evidence: ["grammar"] });
const assessments = [
  { id: COMPILERS.id, probability: 0.2, evidence: [], unlikely: false, narrower },
];

describe("more-specific", () => {
  it("gives its reason, and keeps the weight", () =>
    assertFinding("more-specific", {
      before: acmart(`${xml(COMPILERS)}\n\n«${ccsdesc(COMPILERS)}»`),
      rankings: { ccs2012: ranking({ assessments }) },
      severity: "hint",
      message:
        /Parsers" is more specific than "Compilers", and seems to fit \(40%, from "grammar"\)/,
      after: acmart(block(entry("Parsers"))),
    }));
});
