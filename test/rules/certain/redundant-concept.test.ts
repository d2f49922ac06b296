import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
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
  lipics,
  sigAlternate,
  xml,
} from "../fixture.ts";

const PARSERS = entry("Parsers", { weight: 300 });

describe("redundant-concept", () => {
  it("hints at a concept beside its descendant, and leaves it to the author", () =>
    assertFinding("redundant-concept", {
      before: lipics(`«${ccsdesc(COMPILERS)}»\n${ccsdesc(PARSERS)}`),
      severity: "hint",
      fixes: ['candidate: Remove "Software and its engineering → Compilers"'],
      after: lipics(ccsdesc(PARSERS)),
    }));

  it("removes an exact repeat from both forms", () =>
    assertFinding("redundant-concept", {
      before: acmart(`${xml(PARSERS, PARSERS)}\n\n${ccsdesc(PARSERS)}\n«${ccsdesc(PARSERS)}»`),
      fixes: ['certain: Remove "Software and its engineering → Parsers"'],
      after: acmart(block(PARSERS)),
    }));

  it("is the finding for a repeat in one form only", () =>
    assertFinding("redundant-concept", {
      before: acmart(`${block(PARSERS)}\n«${ccsdesc(PARSERS)}»`),
      after: acmart(block(PARSERS)),
    }));

  it("does not choose between a repeat's weights", async () => {
    const before = lipics(ccsdesc(PARSERS, entry("Parsers")));
    assert.equal(await fixed(before), before);
  });

  it("names a repeat's twin in another area", async () => {
    const twins = tex`\ccsdesc{Mathematics of computing~Network flows}
\ccsdesc{Theory of computation~Network flows}`;
    const findings = await findingsIn(lipics(twins));
    assert.match(
      findings[0].message,
      /^"Theory of .* is already declared as "Mathematics of computing/,
    );
  });

  it("allows a 1998 code again with other descriptors", () =>
    assertClean(
      sigAlternate(tex`\category{D.3.4}{Programming Languages}{Processors}[Compilers]
\category{D.3.4}{Programming Languages}{Processors}[Parsing]`),
    ));
});
