import assert from "node:assert/strict";
import { markdownSlot } from "../../../server/src/formats/markdown/slot.ts";
import { choice } from "../../support/latex.ts";

const CHOICES = {
  ccs2012: choice("Networks~Routers", 300),
  ccs1998: choice("D.3.4"),
  terms: choice("Design"),
};

/** What is typed at the `‸`, and the text once that is completed. */
function completed(marked) {
  const text = marked.replace("‸", "");
  const slot = markdownSlot(text, marked.indexOf("‸"));
  if (!slot) return undefined;
  const completion =
    slot.kind === "concept" ? slot.write(CHOICES[slot.scheme]) : `<${slot.code ?? slot.kind}>`;
  return [slot.typed, text.slice(0, slot.start) + completion + text.slice(slot.end)];
}

describe("completion slots in Markdown", () => {
  for (const [before, typed, after] of [
    ["## CCS Concepts\n\nrou‸", "rou", "## CCS Concepts\n\nNetworks → *Routers*"],
    ["## CCS Concepts\n\n‸\n\n# Next", "", "## CCS Concepts\n\nNetworks → *Routers*\n\n# Next"],
    [
      "## CCS Concepts\n- A -> B\n- rou‸t\n",
      "rou",
      "## CCS Concepts\n- A -> B\n- Networks -> *Routers*\n",
    ],
    [
      "**CCS Concepts:** • A → B; • rou‸.",
      "rou",
      "**CCS Concepts:** • A → B; • Networks → *Routers*.",
    ],
    [
      "**CCS Concepts:** <!-- ask --> rou‸ <!-- Ann -->",
      "rou",
      "**CCS Concepts:** <!-- ask --> Networks → *Routers* <!-- Ann -->",
    ],
    ["**General Terms:** Theory, de‸", "de", "**General Terms:** Theory, Design"],
    ["# CR Categories\nD.3‸", "D.3", "# CR Categories\nD.3.4 [Programming Languages]: Processors"],
    [
      "# CR Categories\nD.3.4 Processors---Parsing, run-t‸",
      "run-t",
      "# CR Categories\nD.3.4 Processors---Parsing, <D.3.4>",
    ],
    ["---\nccsdesc:\n  - rou‸\n---\n", "rou", "---\nccsdesc:\n  - Networks\\ Routers\n---\n"],
    [
      '---\nccdesc:\n  concept_desc: "rou‸"\n---\n',
      "rou",
      '---\nccdesc:\n  concept_desc: "Networks\\\\ Routers"\n---\n',
    ],
    [
      "---\nccdesc:\n  concept_significance: 3‸\n---\n",
      "3",
      "---\nccdesc:\n  concept_significance: <weight>\n---\n",
    ],
    ["---\nccs: ‸\n---\n", "", "---\nccs: Networks → Routers\n---\n"],
  ]) {
    it(`completes ${JSON.stringify(before)}`, () =>
      assert.deepEqual(completed(before), [typed, after]));
  }

  for (const text of [
    "# Introduction\n\nrou‸",
    "## CCS Con‸cepts",
    "## CCS Concepts‸",
    "**CCS Concepts:** Networks → Routers.‸",
    "**CCS Concepts:** <!-- rou‸ -->",
    "**CCS Concepts:** A → B\n\nThe text begins‸",
    "---\ntitle: rou‸\n---\n",
    "---\nccs: |\n  \\ccsdesc{rou‸\n---\n",
    "---\nacm-metadata:\n  ccs: ‸\n---\n",
  ]) {
    it(`finds none in ${JSON.stringify(text)}`, () => assert.equal(completed(text), undefined));
  }
});
