import assert from "node:assert/strict";
import { declared } from "../../../server/src/paper/declared.ts";
import { choice, edited, paperWith, read } from "../../support/latex.ts";

describe("concepts in plain text", () => {
  it("read back whole where a bold label starts as the lead of the keywords does", async () => {
    const source = paperWith("", { name: "article" });
    const choices = [
      choice("Key management", 500),
      choice("Keyboards", 500),
      choice("Routers", 300),
    ];
    const { writer } = (await read(source)).dialect;
    const after = await read(edited(source, writer.declare(["ccs2012"], choices)));
    assert.deepEqual(
      declared(after, "ccs2012").map(({ concept }) => concept.label),
      ["Key management", "Keyboards", "Routers"],
    );
  });
});
