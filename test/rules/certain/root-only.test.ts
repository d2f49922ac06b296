import {
  acmart,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  lipics,
  RANKINGS,
  xml,
} from "../fixture.ts";

const AREA = entry("Software and its engineering");

describe("root-only", () => {
  it("offers the model's suggestions within the area", () =>
    assertFinding("root-only", {
      before: acmart(`${xml(AREA)}\n\n«${ccsdesc(AREA)}»`),
      rankings: RANKINGS,
      after: acmart(block(COMPILERS)),
    }));

  it("offers the area's children where there is no model", () =>
    assertFinding("root-only", {
      before: lipics(`«${ccsdesc(AREA)}»`),
      fixes: ["organization and properties", "notations and tools", "creation and management"].map(
        (label) => `candidate: Change to "${AREA.label} → Software ${label}"`,
      ),
    }));

  it("leaves an area beside a concept within it to redundant-concept", () =>
    assertFinding("redundant-concept", {
      before: lipics(`«${ccsdesc(AREA)}»\n${ccsdesc(COMPILERS)}`),
    }));
});
