import assert from "node:assert/strict";
import { acmart, COMPILERS, concepts, markdown } from "../cli/papers.ts";
import { folderWith } from "../support/command.ts";
import { run, serviceIn } from "../support/service.ts";

const { service } = serviceIn(".");
const old = (ccs = "") => acmart({ ccs }).replace("[sigconf]{acmart}", "{sig-alternate}");
const category = (descriptors) =>
  `\\category{D.3.4}{Programming Languages}{Processors}[${descriptors}]`;
const INVENTED = String.raw`\ccsdesc[300]{Software and its engineering~Interpretors}`;

async function revised(text, request, name = "p.tex") {
  const folder = folderWith({ [name]: text });
  const [input] = (await run("read", folder, [name])).results;
  const { revisions, applied } = await serviceIn(folder).service.revise(input, request);
  return { text: revisions[0]?.after ?? text, titles: applied.map(({ title }) => title) };
}

function refusalOf(name, schemes?) {
  try {
    service.resolveConcept(name, schemes);
  } catch ({ message, candidates = [] }) {
    return { message, candidates, labels: candidates.map(({ label }) => label) };
  }
  assert.fail(`${name} was resolved`);
}

describe("a concept's name", () => {
  it("is its label, a path, its id or the last number of that", () => {
    const area = "Software and its engineering";
    const names = ["compilers", `${area}~Compilers`, `${area} -> Compilers`, COMPILERS, "10011041"];
    for (const name of [...names, `${area} > Software notations and tools > Compilers`])
      assert.equal(service.resolveConcept(name).id, COMPILERS, name);
  });

  it("in 1998 is a code, a descriptor or both", () => {
    for (const name of ["d.3.4/compilers", "Compilers"]) {
      const { id, descriptors } = service.resolveConcept(name, ["ccs1998"]);
      assert.deepEqual([id, descriptors], ["D.3.4", ["Compilers"]]);
    }
  });

  it("is the General Term, where a category has the same label", () => {
    assert.equal(service.resolveConcept("Performance", ["ccs1998", "terms"]).scheme, "terms");
  });

  it("lists its candidates if it has several, and each one's whole path is exact", () => {
    const { message, candidates } = refusalOf("Reliability");
    assert.match(message, /stands for \d concepts/);
    for (const { id, path, label } of candidates)
      assert.equal(service.resolveConcept([...path, label].join(" → ")).id, id);
  });

  it("gives the nearest if it is misspelt, or of the other scheme", () => {
    assert.equal(refusalOf("Compilors").labels[0], "Compilers");
    assert.deepEqual(refusalOf("D.3.4/Compilers").labels, ["Compilers"]);
    assert.match(refusalOf("").message, /ccs-lens search/);
  });

  it("is never an area or a retired code", () => {
    assert.match(refusalOf("Hardware").message, /a whole area/);
    const { id } = service.schemes.ccs1998.concepts.find(({ retired }) => retired);
    assert.match(refusalOf(id, ["ccs1998"]).message, /is retired/);
  });
});

describe("adding by name", () => {
  it("writes both forms, and removing gives the paper back", async () => {
    const before = acmart({ ccs: concepts() });
    const { text, titles } = await revised(before, { add: ["Parsers", "parsers"] });
    assert.deepEqual(titles, [
      'Add "Software and its engineering → Parsers", medium relevance (300)',
    ]);
    assert.equal(text.match(/~Parsers/g).length, 2);
    assert.equal((await revised(text, { remove: ["Parsers"] })).text, before);
  });

  it("changes a declared concept only if a weight is given", async () => {
    const before = acmart({ ccs: concepts() });
    assert.deepEqual(await revised(before, { add: ["Compilers"] }), { text: before, titles: [] });
    const { text } = await revised(before, { add: ["Compilers"], weight: 100 });
    assert.equal(text, acmart({ ccs: concepts({ weight: 100 }) }));
  });

  it("leaves another entry's bad weight for its own fix", async () => {
    const { text } = await revised(acmart({ ccs: concepts({ weight: "high" }) }), {
      add: ["Parsers"],
    });
    assert.match(text, /\\ccsdesc\[high\]/);
  });

  it("gives a category a new descriptor, and takes one away", async () => {
    const { text } = await revised(old(category("Compilers")), { add: ["D.3.4/Optimization"] });
    assert.equal(text, old(category("Compilers, Optimization")));
    assert.equal(
      (await revised(text, { remove: ["Compilers"] })).text,
      old(category("Optimization")),
    );
    assert.doesNotMatch(
      (await revised(text, { remove: ["Compilers", "D.3.4/Optimization"] })).text,
      /category/,
    );
  });

  it("works in Markdown", async () => {
    assert.match(
      (await revised(markdown(), { add: ["Compilers"] }, "p.md")).text,
      /→ \**Compilers/,
    );
  });

  it("claims no weight in a list that has none", async () => {
    const vgtc = acmart({ ccs: "" }).replace("[sigconf]{acmart}", "{vgtc}");
    const { text, titles } = await revised(vgtc, { add: ["Parsers"] });
    assert.deepEqual(titles, ['Add "Software and its engineering → Parsers"']);
    await assert.rejects(revised(text, { add: ["Parsers"], weight: 500 }), /without weights/);
  });

  it("refuses a file that is not a paper", async () => {
    await assert.rejects(revised("Some notes.", { add: ["Compilers"] }), /not a paper/);
  });
});

describe("removing by name", () => {
  it("takes an invented concept by its label, also from a block alone", async () => {
    const { text } = await revised(`${concepts()}\n${INVENTED}\n`, { remove: ["Interpretors"] });
    assert.equal(text, `${concepts()}\n`);
  });

  it("needs no path for a label that the paper has once", async () => {
    const { text } = await revised(acmart(), { add: [refusalOf("Reliability").candidates[1].id] });
    assert.doesNotMatch(
      (await revised(text, { remove: ["Reliability"] })).text,
      /Reliability|CCSXML/,
    );
  });

  it("says what the paper declares instead", async () => {
    await assert.rejects(
      revised(acmart({ ccs: concepts() }), { remove: ["Compilers", "Interpreters"] }),
      {
        message: 'The paper does not declare "Interpreters". It declares:',
      },
    );
  });
});

describe("the command of a fix that waits for a choice", () => {
  const requestOf = ([command, first, second, weight]) =>
    ({
      add: { add: [first], weight: weight && Number(weight) },
      remove: { remove: [first] },
      fix: { choose: second },
    })[command];
  const problemsOf = async (text) =>
    (await run("check", { "p.tex": text }, ["p.tex"])).results[0].findings;
  const papers = {
    "unknown-concept": acmart({
      ccs: `${concepts()}\n${INVENTED.replace("pretors", "preted compiling")}`,
    }),
    "bad-weight": acmart({ ccs: concepts({ weight: 400 }) }),
    "xml-mismatch": acmart({ ccs: `${concepts()}\n${INVENTED.replace("tors", "ters")}` }),
    "missing-concept": acmart({ ccs: String.raw`\ccsdesc{Networks~Network reliability}` }),
  };

  for (const [code, text] of Object.entries(papers)) {
    it(`settles ${code}, each in its own way`, async () => {
      const { fixes, message } = (await problemsOf(text)).find((it) => it.code === code);
      const results = new Set();
      for (const { command } of fixes) {
        const after = (await revised(text, requestOf(command))).text;
        assert.ok(
          !(await problemsOf(after)).some((it) => it.message === message),
          command.join(" "),
        );
        results.add(after);
      }
      assert.ok(fixes.length > 0 && results.size === fixes.length);
    });
  }

  it("is refused once it no longer fits", async () => {
    await assert.rejects(revised(acmart(), { choose: "00000000" }), /Run ccs-lens check again/);
  });
});
