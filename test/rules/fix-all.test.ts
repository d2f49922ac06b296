import assert from "node:assert/strict";
import fc from "fast-check";
import { tex } from "../support/latex.ts";
import { FAULTY_PAPERS } from "./faulty-papers.ts";
import {
  acmart,
  block,
  ccsdesc,
  COMPILERS,
  findingsIn,
  fixed,
  latex,
  lipics,
  markdown,
  RANKINGS,
  read,
  SEMANTICS,
  withFix,
} from "./fixture.ts";

describe("fixAll", () => {
  it("fixes faults that hide behind one another", async () => {
    const slip = { ...COMPILERS, label: "software and its engineering~compilers", weight: "high" };
    const before = acmart(`${ccsdesc(slip, SEMANTICS, SEMANTICS)}\n\\printccsdesc`);
    assert.equal(await fixed(before), acmart(block(COMPILERS, SEMANTICS)));
  });

  it("inserts only when asked, and then into any paper", async () => {
    for (const before of [acmart(""), acmart("", "nonacm"), latex("llncs"), markdown("")]) {
      assert.deepEqual(await fixed(before), before);
      assert.match(JSON.stringify(await fixed(before, { rankings: RANKINGS })), /Compilers/);
    }
  });

  it("inserts nothing beside the author's concepts, into a README, or against a comment", async () => {
    for (const before of [
      lipics(tex`\ccsdesc{Software and its engineering~Qxzzy}`),
      { "README.md": "# A compiler\n\nRun `make`.\n" },
      acmart("% ccs-lens-disable missing-ccs"),
    ]) {
      assert.deepEqual(await fixed(before, { rankings: RANKINGS }), before);
    }
  });

  it("leaves alone a rule that is off", async () => {
    const before = acmart(ccsdesc(COMPILERS));
    assert.equal(await fixed(before, { severities: { "xml-mismatch": "off" } }), before);
  });

  for (const [dialect, papers] of Object.entries(FAULTY_PAPERS)) {
    describe(`on faulty ${dialect} papers`, () => {
      const holds = (property) =>
        fc.assert(fc.asyncProperty(papers, fc.boolean(), property), {
          seed: 2012,
          numRuns: 20,
        });

      it("is idempotent, leaves no certain fix, and keeps what the author named", () =>
        holds(async (before, insert) => {
          const options = insert ? { rankings: RANKINGS } : {};
          const after = await fixed(before, options);
          assert.deepEqual(await fixed(after, options), after);
          const left = (await findingsIn(after)).flatMap(({ fixes }) => fixes);
          assert.deepEqual(
            left.filter(({ kind }) => kind === "certain"),
            [],
          );
          const kept = await named(after);
          for (const name of await named(before)) assert.ok(kept.includes(name), `${name} is lost`);
        }));

      it("has only quick fixes that cure their finding", () =>
        holds(async (before) => {
          const findings = await findingsIn(before, { rankings: RANKINGS });
          // A repeat has the faults of what it repeats, which show once the first has been fixed.
          const repeats = findings.filter(({ message }) =>
            /a second time|already declared|two CCSXML/.test(message),
          );
          for (const { message, fixes } of repeats.length > 0 ? repeats : findings) {
            const count = (all) => all.filter((finding) => finding.message === message).length;
            for (const fix of fixes) {
              const left = await findingsIn(withFix(before, fix), { rankings: RANKINGS });
              assert.ok(count(left) < count(findings), `${fix.title} leaves: ${message}`);
            }
          }
        }));
    });
  }
});

/** The label of every entry in the schemes that the class takes, but for retired codes. */
async function named(source) {
  const { declarations, dialect } = await read(source);
  return declarations
    .filter(({ scheme }) => dialect.accepts.includes(scheme))
    .flatMap(({ entries }) => entries)
    .filter(({ concept }) => !concept?.retired)
    .map(({ concept, labels }) => concept?.label ?? labels.at(-1)?.text);
}
