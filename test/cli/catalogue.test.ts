import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { ccsLens } from "../support/command.ts";

const COMPILERS = "10011007.10011006.10011041";
const input = `title;abstract\r
=An optimising compiler;We present a compiler that vectorises loops, with a new register allocator.\r
Bread;Mix flour and water, and bake it in a hot oven until the crust is brown.\r
`;

describe("a catalogue on the command line", () => {
  it("gets a row of suggestions for each record", async () => {
    const { stdout } = await ccsLens(["suggest", "--format=csv", "--top=2", "-"], { input });
    const [compiler, bread] = parse(stdout, { columns: true, bom: true });
    assert.equal(compiler.title, "'=An optimising compiler");
    assert.equal(compiler.suggested_ids.split("; ")[0], COMPILERS);
    assert.match(compiler.probabilities, /^0\.\d{3}; 0\.\d{3}$/);
    assert.deepEqual([bread.recommended_ids, !!bread.abstention], ["", true]);
  });

  it("is labelled from standard input onto standard output", async () => {
    const { stdout, stderr, status } = await ccsLens(["fix", "--insert", "-"], { input });
    const [header, compiler, bread] = parse(stdout, { delimiter: ";" }).map((row) => row[2]);
    assert.deepEqual([status, header, bread], [0, "ccs2012", ""]);
    assert.match(compiler, /^Software and its engineering > Compilers \(model-labelled\)/);
    assert.match(stderr, /Labelled 1 record, .*\n.*1 record got none\. Line 3: /);
  });
});
