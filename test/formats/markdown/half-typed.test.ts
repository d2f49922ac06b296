import assert from "node:assert/strict";
import { choice, edited, labelsOf, read, tex } from "../../support/latex.ts";
import { ACMART, indented, withMetadata } from "../../support/markdown.ts";

const ROUTERS = "Networks → Routers";
const LATER_KEYS = "author:\n- { name: Me }\ndate: [today]";

const declaring = async (yaml) => {
  const files = { "paper.md": withMetadata(yaml) };
  const { writer } = (await read(files, "paper.md")).dialect;
  return edited(files, writer.declare(["ccs2012"], [choice("Compilers", 500)]));
};

describe("concepts in half-typed YAML", () => {
  for (const [open, yaml] of Object.entries({
    "a double quote": `ccsdesc: "${ROUTERS}`,
    "a single quote": `ccsdesc:\n- '${ROUTERS}`,
    "a quote in brackets": `ccsdesc: ["${ROUTERS}`,
    "a quote around LaTeX": tex`header-includes: "\\ccsdesc{Networks~Routers}`,
    "a bracket": `ccsdesc: [${ROUTERS}`,
    "a bracket after a stray colon": `ccsdesc:\n- {text: ${ROUTERS}, weight: 5: [5`,
  })) {
    it(`are replaced without harm to the keys after ${open} that is left open`, async () => {
      for (const margin of [0, 2]) {
        const later = indented(LATER_KEYS, margin);
        const after = await declaring(
          `${margin ? "acm:\n" : ""}${indented(yaml, margin)}\n${later}`,
        );
        assert.ok(after["paper.md"].includes(`\n${later}\n`), after["paper.md"]);
        assert.ok(labelsOf(await read(after, "paper.md")).includes("Compilers"));
      }
    });
  }

  it("are replaced without harm to the keys after a line that is indented amiss", async () => {
    const after = await declaring(
      `ccsdesc: Net\n weight: "500"\n  label: "${ROUTERS}"\n${LATER_KEYS}`,
    );
    assert.ok(after["paper.md"].includes(`\n${LATER_KEYS}\n`), after["paper.md"]);
  });

  it("leave a comment that follows an open bracket", async () => {
    assert.match(
      (await declaring("ccsdesc: [\n# Ask first."))["paper.md"],
      /Compilers.*\n# Ask first\.\n/,
    );
  });

  it("keep their key below a line that has no colon yet", async () => {
    const after = await declaring(`auth\nccsdesc: ${ROUTERS}`);
    assert.match(after["paper.md"], /\nauth\nccsdesc: .*Compilers\n---/);
  });

  it("are not written into a value that only speaks of \\ccsdesc", async () => {
    const subtitle = tex`subtitle: On \ccsdesc and its kin`;
    const after = await declaring(`${subtitle}\n${ACMART}`);
    assert.ok(
      after["paper.md"].includes(`\n${subtitle}\n${ACMART}\nheader-includes: |\n`),
      after["paper.md"],
    );
  });

  it("are replaced under the inner of two keys that could hold them", async () => {
    const after = await declaring(`ccs:\n- ccsdesc: ${ROUTERS}\n- ${ROUTERS}`);
    assert.match(after["paper.md"], /\n- ccsdesc: .*Compilers\n- Networks/);
  });
});

describe("a value that concepts are added to", () => {
  const PACKAGE = tex`\usepackage{tikz}`;
  const QUARTO = "format: acm-pdf\nacm-metadata:";
  for (const [what, yaml, kept] of [
    ["an open quote", `${ACMART}\nheader-includes: '${PACKAGE}`, PACKAGE],
    ["bare LaTeX in brackets", `${ACMART}\nheader-includes: [${PACKAGE}]`, PACKAGE],
    ["a colon", `${ACMART}\n${tex`header-includes: \hypersetup{pdftitle: x}`}`, "{pdftitle: x}"],
    ["a map", `${ACMART}\nheader-includes:\n  drawing: tikz`, "drawing: tikz"],
    ["a comment in brackets", `${ACMART}\nheader-includes: [a, # why\n  b]`, "[a, # why\n  b"],
    ["a comment after an open bracket", `${ACMART}\nheader-includes: [a\n# why`, "# why"],
    ["a key twice on a line", `${QUARTO}\n ccs: ccs: |\n   ${PACKAGE}`, PACKAGE],
    ["a map in braces", `${QUARTO} { final: true, ccsdesc: ${ROUTERS} }`, "{ final: true,"],
    ["a word for a map", `${QUARTO} pending`, "pending"],
  ]) {
    it(`keeps its text, though it holds ${what}`, async () => {
      const after = await declaring(`${yaml}\n${LATER_KEYS}`);
      for (const text of [kept, `\n${LATER_KEYS}\n`])
        assert.ok(after["paper.md"].includes(text), after["paper.md"]);
      assert.deepEqual(labelsOf(await read(after, "paper.md")), ["Compilers"]);
    });
  }
});

describe("a YAML value", () => {
  it("keeps its last letter until its quote is closed", async () => {
    const { title } = await read(
      { "a.md": '---\ntitle: "Lazy Parsing\ndate: today\n---\n' },
      "a.md",
    );
    assert.equal(title, "Lazy Parsing");
  });

  it("starts at its own dash, and not at a hyphen in a comment or an anchor", async () => {
    for (const start of ["# high-level\n ", "&main-concept"]) {
      const yaml = `ccsdesc:\n- ${start} { text: ${ROUTERS},\n    weight: 500 }`;
      const { declarations } = await read({ "a.md": withMetadata(yaml) }, "a.md");
      assert.equal(declarations[0].entries[0].weight?.text, "500");
    }
  });
});
