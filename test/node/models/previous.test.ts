import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../../../server/src/model/store/stored.ts";
import { diskModels } from "../../../server/src/node/models/disk-models.ts";
import { checkReplaceable, claimFolder } from "../../../server/src/node/models/install.ts";
import { resetModels, undoTraining } from "../../../server/src/node/models/previous.ts";
import { readPathList } from "../../../server/src/taxonomy/path-list.ts";
import { Taxonomy } from "../../../server/src/taxonomy/taxonomy.ts";
import { folderWith } from "../../support/command.ts";
import { schemes, shipped } from "../../support/shipped.ts";

/** A model file that is told apart by its `method`. */
const modelFile = (taxonomy, method = "default") => pack({ taxonomy, language: "en", method });
const LATER = modelFile("ccs2012").with(8, 2);

describe("the model that a run replaces", () => {
  let home;
  const install = (scheme, method, out?) => claimFolder(out)(scheme, modelFile(scheme, method));
  const inUse = (scheme, out?) => {
    const model = diskModels(shipped).get(scheme, out);
    return model === shipped.model(scheme) ? "shipped" : model.data.method;
  };
  beforeEach(() => (home = join((process.env.CCS_LENS_HOME = folderWith()), "models")));

  it("comes back with undo, and a second undo redoes", () => {
    assert.deepEqual(undoTraining(), []);
    install("terms", "santos");
    install("terms", "langie");
    assert.deepEqual([undoTraining(), inUse("terms")], [["terms"], "santos"]);
    assert.deepEqual([undoTraining(), inUse("terms")], [["terms"], "langie"]);
  });

  it("is the shipped one after the user's first run", () => {
    install("terms", "santos");
    assert.deepEqual([undoTraining(), inUse("terms")], [["terms"], "shipped"]);
    assert.deepEqual([undoTraining(), inUse("terms")], [["terms"], "santos"]);
  });

  it("survives the same run made twice", () => {
    for (const method of ["santos", "langie", "langie"]) install("terms", method);
    undoTraining();
    assert.equal(inUse("terms"), "santos");
  });

  it("is that of the last run's scheme, unless another is named", () => {
    install("terms", "santos");
    install("ccs1998", "langie");
    assert.deepEqual([undoTraining(), inUse("terms")], [["ccs1998"], "santos"]);
    assert.deepEqual([undoTraining(undefined, "terms"), inUse("terms")], [["terms"], "shipped"]);
  });

  it("comes back after a reset, in each scheme", () => {
    install("terms", "santos");
    install("ccs1998", "langie");
    resetModels();
    assert.deepEqual([inUse("terms"), inUse("ccs1998"), resetModels()], ["shipped", "shipped", []]);
    undoTraining();
    assert.deepEqual([inUse("terms"), inUse("ccs1998")], ["santos", "langie"]);
  });

  it("is kept in a named folder, whose only model is never taken away", () => {
    const out = folderWith();
    install("terms", "santos", out);
    assert.deepEqual(undoTraining(out), []);
    install("terms", "langie", out);
    assert.deepEqual([undoTraining(out), inUse("terms", out)], [["terms"], "santos"]);
    assert.equal(existsSync(home), false);
  });

  it("stays private", function () {
    if (process.platform === "win32") this.skip();
    install("terms", "santos");
    install("terms", "langie");
    assert.equal(statSync(join(home, "terms.model.previous")).mode & 0o777, 0o600);
  });

  for (const name of ["ccs2012.model", "ccs2012.model.previous"]) {
    it(`is left as it is if ${name} has a later format`, () => {
      install("ccs2012", "santos");
      writeFileSync(join(home, name), LATER);
      for (const change of [() => install("ccs2012", "langie"), resetModels, undoTraining])
        assert.throws(change, /has format 2.*left as it is/);
      assert.ok(readFileSync(join(home, name)).equals(LATER));
    });
  }

  it("must be of the same taxonomy, in any order of its concepts", () => {
    const tree = (text) => new Taxonomy(readPathList(text, "tree.txt"));
    const out = folderWith({
      "custom.model": modelFile(tree("Tea > Green\nWine").outline),
      "ccs1998.model": modelFile("terms"),
    });
    checkReplaceable(out, tree("Wine\nTea > Green"));
    for (const other of [tree("Tea\nWine > Green"), schemes.ccs1998])
      assert.throws(() => checkReplaceable(out, other), /another taxonomy, so it is not replaced/);
  });
});
