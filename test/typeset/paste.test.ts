import assert from "node:assert/strict";
import { acmart } from "../cli/papers.ts";
import { run, serviceIn } from "../support/service.ts";
import { compile } from "./compile.ts";

describe("a pasted block, tried with TeX", () => {
  it("compiles under acmart, and prints the line that the product prints", async () => {
    const { service } = serviceIn(".");
    const names = { Compilers: 500, "Gröbner bases and other special bases": 300, Parsers: 100 };
    const chosen = Object.entries(names).map(([name, weight]) => ({
      ...service.resolveConcept(name),
      weight,
    }));
    const { latex, runs } = service.pasteForms(chosen);
    const pdf = await compile({ "main.tex": acmart({ ccs: latex }) });
    const { results } = await run("pasteDeclared", { "p.pdf": pdf }, ["p.pdf"], { form: "line" });
    assert.deepEqual(results[0].runs, runs);
  });
});
