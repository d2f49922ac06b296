import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import manifest from "../../package.json" with { type: "json" };

const require = createRequire(import.meta.url);
const LATEX = "text.tex.latex";
const MARKDOWN = "text.html.markdown";

/** Hosts that know only comments and code. The editor suite injects into VS Code's own grammars. */
const HOSTS = {
  [LATEX]: [{ begin: "%", end: "$", name: "comment.line.tex" }],
  [MARKDOWN]: [{ begin: "`", end: "`", name: "markup.raw.markdown" }],
};

const { grammars } = manifest.contributes;
const registry = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")))
    .then(() => oniguruma),
  getInjections: (host) =>
    grammars.filter((g) => g.injectTo.includes(host)).map((g) => g.scopeName),
  loadGrammar: async (scopeName) =>
    scopeName in HOSTS
      ? { scopeName, patterns: HOSTS[scopeName] }
      : require(`../../${grammars.find((grammar) => grammar.scopeName === scopeName).path}`),
});

/** The innermost scope of each token, by its text. */
async function scopes(host, text) {
  const grammar = await registry.loadGrammar(host);
  const found = {};
  let state = textmate.INITIAL;
  for (const line of text.split("\n")) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens) {
      found[line.slice(token.startIndex, token.endIndex).trim()] = token.scopes.at(-1);
    }
    state = ruleStack;
  }
  return found;
}

describe("the injection grammars", () => {
  it("mark the tags, numbers and paths inside CCSXML, and stop at its end", async () => {
    const found = await scopes(
      LATEX,
      String.raw`\begin{CCSXML}
<concept_id>10010583.10010600</concept_id>
<concept_desc>Hardware~Integrated circuits</concept_desc>
\end{CCSXML}
<after>`,
    );
    assert.equal(found.concept_id, "entity.name.tag.xml");
    assert.equal(found["10010583.10010600"], "constant.numeric.ccs");
    assert.equal(found.Hardware, "entity.name.type.area.ccs");
    assert.equal(found["Integrated circuits"], "string.unquoted.concept.ccs");
    assert.equal(found["<after>"], LATEX);
  });

  for (const host of [LATEX, MARKDOWN]) {
    it(`mark the weight, area and leaf of \\ccsdesc in ${host}`, async () => {
      const found = await scopes(host, String.raw`\ccsdesc[500]{Networks~Network protocols}`);
      assert.equal(found["500"], "constant.numeric.ccs");
      assert.equal(found.Networks, "entity.name.type.area.ccs");
      assert.equal(found["~"], "keyword.operator.path.ccs");
      assert.equal(found["Network protocols"], "string.unquoted.concept.ccs");
    });
  }

  it("mark a 1998 code, and not the paper type that LIPIcs puts in \\category", async () => {
    const found = await scopes(LATEX, "\\category{H.3.3}{A}{B}\n\\category{Invited Talk}");
    assert.equal(found["H.3.3"], "constant.numeric.ccs");
    assert.equal(found["\\category{Invited Talk}"], LATEX);
  });

  it("mark a printed path in Markdown, and no other arrow", async () => {
    const found = await scopes(MARKDOWN, "Security and privacy → Cryptography\ninput → output");
    assert.equal(found["Security and privacy"], "entity.name.type.area.ccs");
    assert.equal(found["input → output"], MARKDOWN);
  });

  it("leave comments and code alone", async () => {
    const line = String.raw`\ccsdesc{Hardware~Robustness}`;
    assert.equal((await scopes(LATEX, `% ${line}`))[line], "comment.line.tex");
    assert.equal((await scopes(MARKDOWN, `\`${line}\``))[line], "markup.raw.markdown");
  });
});
