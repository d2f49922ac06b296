import { tex } from "../../support/latex.ts";
import { assertFinding, sigAlternate } from "../fixture.ts";

describe("retired-code", () => {
  it("writes the successor", () =>
    assertFinding("retired-code", {
      before: sigAlternate(tex`\category{«D.2.10»}{Software Engineering}{Design}`),
      fixes: ['certain: Change to "D.2.2 Design Tools and Techniques"'],
      after: sigAlternate(tex`\category{D.2.2}{Software Engineering}{Design Tools and Techniques}`),
    }));

  it("leaves a choice of successors to the author", () =>
    assertFinding("retired-code", {
      before: sigAlternate(
        tex`\category{«B.3.3»}{Memory Structures}{Performance Analysis and Design Aids}`,
      ),
      fixes: [
        'candidate: Change to "B.8 Performance and Reliability"',
        'candidate: Change to "C.4 Performance of Systems"',
      ],
    }));

  it("offers the parent where there is no successor", () =>
    assertFinding("retired-code", {
      before: sigAlternate(tex`\category{«C.5.2»}{Computer System Implementation}{Minicomputers}`),
      fixes: ['candidate: Change to "C.5 Computer System Implementation"'],
    }));

  it("offers to drop a retired descriptor and keep the others", () => {
    const category = tex`\category{D.2.7}{Software Engineering}{Distribution, Maintenance, and Enhancement}`;
    return assertFinding("retired-code", {
      before: sigAlternate(`${category}[«Corrections», Portability]`),
      after: sigAlternate(`${category}[Portability]`),
    });
  });
});
