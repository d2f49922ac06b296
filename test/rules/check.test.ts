import assert from "node:assert/strict";
import { schemes } from "../support/shipped.ts";
import { MOST_FINDINGS_A_RULE, rankingsWanted } from "../../server/src/rules/check.ts";
import { tex } from "../support/latex.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  findingsIn,
  latex,
  lipics,
  markdown,
  read,
  sigAlternate,
  withFix,
} from "./fixture.ts";

const FAULTS = tex`\ccsdesc[400]{Theory of computation~Logic}
\ccsdesc[500]{Networks}`;
const summary = async (source, options) =>
  (await findingsIn(source, options)).map(({ code, severity }) => `${severity} ${code}`);

describe("check", () => {
  it("silences the rules that a comment names, or all of them", async () => {
    assert.deepEqual(await summary(lipics(`% ccs-lens-disable bad-weight\n${FAULTS}`)), [
      "warning root-only",
    ]);
    await assertClean(lipics(`% ccs-lens-disable\n${FAULTS}`));
    await assertClean(markdown("<!-- ccs-lens-disable missing-ccs -->"));
  });

  it("ignores such a comment for a chair", async () => {
    const found = await summary(lipics(`% ccs-lens-disable\n${FAULTS}`), {
      honourSilencing: false,
    });
    assert.deepEqual(found, ["warning bad-weight", "warning root-only"]);
  });

  it("takes severities from the settings, in a draft too", async () => {
    const severities = { "bad-weight": "off", "root-only": "hint", "missing-ccs": "error" };
    assert.deepEqual(await summary(lipics(FAULTS), { severities }), ["hint root-only"]);
    assert.deepEqual(await summary(acmart("", "review"), { severities }), ["error missing-ccs"]);
  });

  it("shows what a silenced rule would have accounted for", async () => {
    const before = lipics("% ccs-lens-disable template-sample\n\\ccsdesc{Dummy classification}");
    assert.deepEqual(await summary(before), ["warning unknown-concept"]);
  });

  it("puts a finding and its fix in the file that holds the declaration", () =>
    assertFinding("wrong-label", {
      before: {
        "main.tex": lipics("\\input{ccs}"),
        "ccs.tex": "\\ccsdesc{Theory of computation~«logic»}\r\n",
      },
      after: {
        "main.tex": lipics("\\input{ccs}"),
        "ccs.tex": "\\ccsdesc{Theory of computation~Logic}\r\n",
      },
    }));

  it("bounds the findings of a huge declaration, the text that they quote and their fixes", async () => {
    const lines = Array.from({ length: 500 }, (_, n) => `\\ccsdesc{${"q".repeat(999)}${n}}`);
    const findings = await findingsIn(lipics(lines.join("\n")));
    assert.equal(findings.length, MOST_FINDINGS_A_RULE);
    assert.ok(findings.every(({ message, fixes }) => message.length < 300 && fixes.length === 0));
  });

  it("finds no fault in any concept of either scheme, as the product writes it", async () => {
    for (const [source, scheme] of [
      [acmart(""), "ccs2012"],
      [sigAlternate(""), "ccs1998"],
      [markdown(""), "ccs2012"],
    ]) {
      const { writer } = (await read(source)).dialect;
      const choices = schemes[scheme].concepts
        .filter(({ parent, retired }) => parent && !retired)
        .map((concept) => ({ concept }));
      for (let at = 0; at < choices.length; at += 100) {
        const after = withFix(source, {
          edits: writer.declare([scheme], choices.slice(at, at + 100)),
        });
        await assertClean(after, { severities: { "redundant-concept": "off" } });
      }
    }
  });
});

describe("rankingsWanted", () => {
  it("names the class's scheme, with General Terms where it prints them, and none for a README", async () => {
    assert.deepEqual(rankingsWanted(await read(acmart("\\terms{Theory}"))), ["ccs2012"]);
    assert.deepEqual(rankingsWanted(await read(latex("sig-alternate"))), ["ccs1998", "terms"]);
    assert.deepEqual(rankingsWanted(await read({ "README.md": "# Hello\n" })), []);
  });
});
