import assert from "node:assert/strict";
import { SCHEMES } from "../../../server/src/taxonomy/taxonomy.ts";
import { choice, edited, labelsOf, read, tex } from "../../support/latex.ts";

describe("a Markdown list that is removed", () => {
  it("gives way to a new one, after front matter that is never closed", async () => {
    const files = {
      "text.md":
        "---\ntitle: Lazy Parsing\nother:\n   \\begin{CCSXML}\n\n**CCS Concepts:** Networks → Routers",
    };
    const { writer } = (await read(files, "text.md")).dialect;
    const after = edited(files, writer.declare(SCHEMES, [choice("Compilers", 500), choice("G.3")]));
    assert.match(after["text.md"], /\n\n\*\*Categories and Subject Descriptors.*G\.3/);
    assert.doesNotMatch(after["text.md"], /Routers/);
  });

  it("goes together with the XML that follows it on the next line", async () => {
    const xml = tex`\begin{CCSXML}
<ccs2012><concept><concept_id>10011007.10011006.10011041</concept_id></concept></ccs2012>
\end{CCSXML}`;
    const start = "# Lazy Parsing\n\n## Abstract\n\nWe parse lazily.";
    const files = {
      "text.md": `${start}\n\n**CCS CONCEPTS**\n\n* Networks → Routers\nage{\\ccsdesc{x}  \n${xml}`,
    };
    const { dialect, declarations } = await read(files, "text.md");
    const changes = declarations.flatMap(({ entries }) => entries).map((remove) => ({ remove }));
    const after = edited(files, dialect.writer.revise(changes))["text.md"];
    assert.ok(after.startsWith(start));
    assert.doesNotMatch(after, /Routers|CCSXML/);
  });

  it("leaves a line of its own to rticles' new key, after front matter that is never closed", async () => {
    const front = "---\ntitle: Lazy Parsing\noutput: rticles::lipics_article\n";
    const files = { "text.md": `${front}\n${tex`\ccsdesc{Networks~Routers}`}\n\nText.\n` };
    const { writer } = (await read(files, "text.md")).dialect;
    const after = edited(files, writer.declare(SCHEMES, [choice("Compilers", 500)]));
    assert.ok(after["text.md"].startsWith(`${front}ccdesc:\n`));
    assert.deepEqual(labelsOf(await read(after, "text.md")), ["Compilers"]);
  });
});
