import assert from "node:assert/strict";
import { SCHEMES } from "../../../server/src/taxonomy/taxonomy.ts";
import { choice, edited, read } from "../../support/latex.ts";

describe("a Markdown list that is removed where another is started", () => {
  it("gives way to it, after front matter that is never closed", async () => {
    const files = {
      "text.md":
        "---\ntitle: Lazy Parsing\nformat acm-pdf\nacm-metadata:\n   \\begin{CCSXML}\n\n**CCS Concepts:** Networks → Routers",
    };
    const { writer } = (await read(files, "text.md")).dialect;
    const after = edited(files, writer.declare(SCHEMES, [choice("Compilers", 500), choice("G.3")]));
    assert.match(after["text.md"], /\n\n\*\*Categories and Subject Descriptors.*G\.3/);
    assert.doesNotMatch(after["text.md"], /Routers/);
  });
});
