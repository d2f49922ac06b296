import assert from "node:assert/strict";
import { join } from "node:path";
import { nodeHost } from "../../../server/src/node/host.ts";
import { adaptedModel } from "../../../server/src/service/rankings.ts";
import { claimFolder } from "../../../server/src/node/models/install.ts";
import { resetModels } from "../../../server/src/node/models/previous.ts";
import { shipped } from "../../support/shipped.ts";
import { trainModel } from "../../../server/src/model/model.ts";
import { encodeModel } from "../../../server/src/model/store/model-file.ts";
import { folderWith } from "../../support/command.ts";

function termsModel(method) {
  const examples = ["Design", "Theory"].map((term) => ({
    id: term,
    title: `${term} paper`,
    abstract: "",
    keywords: [],
    labels: [term],
  }));
  return encodeModel(
    trainModel(
      method,
      { taxonomy: shipped.schemes.terms, language: "en", examples, seed: 1 },
      shipped,
    ),
  );
}

describe("the model in force", () => {
  let host;
  const modelInForce = (scheme, folder) => adaptedModel(host, scheme, folder);
  beforeEach(() => {
    process.env.CCS_LENS_HOME = folderWith();
    host = nodeHost(shipped);
  });

  it("is the named folder's, else the user's own, else the shipped one", () => {
    assert.equal(modelInForce("terms"), shipped.model("terms"));
    claimFolder(undefined)("terms", termsModel("langie"));
    const folder = folderWith({ "terms.model": termsModel("santos") });
    assert.equal(modelInForce("terms", folder).data.method, "santos");
    assert.equal(modelInForce("terms").data.method, "langie");
    assert.equal(modelInForce("ccs1998", folder), shipped.model("ccs1998"));
    assert.deepEqual(resetModels(), ["terms"]);
    assert.equal(modelInForce("terms"), shipped.model("terms"));
  });

  it("stays the same object until its file is replaced", () => {
    const folder = folderWith({ "terms.model": termsModel("santos") });
    assert.equal(modelInForce("terms", folder), modelInForce("terms", folder));
    claimFolder(folder)("terms", termsModel("langie"));
    assert.equal(modelInForce("terms", folder).data.method, "langie");
  });

  it("is refused, with the remedy, if it is missing, damaged or misnamed", () => {
    const bytes = termsModel("santos");
    assert.throws(() => modelInForce("terms", join(folderWith(), "gone")), /gone does not exist/);
    assert.throws(
      () => modelInForce("terms", folderWith({ "a.txt": "" })),
      /not a folder with a model/,
    );
    assert.throws(
      () => modelInForce("terms", folderWith({ "terms.model": bytes.subarray(0, -9) })),
      /damaged/,
    );
    assert.throws(
      () => modelInForce("ccs1998", folderWith({ "ccs1998.model": bytes })),
      /is a model of terms/,
    );
    process.env.CCS_LENS_HOME = folderWith({ "models/terms.model": "" });
    assert.throws(() => modelInForce("terms"), /damaged.*train --reset/);
  });

  it("may be trained again when damaged, but never replaces another program's file", () => {
    const folder = folderWith({ "ccs1998.model": "damaged" });
    claimFolder(folder)("terms", termsModel("santos"));
    assert.equal(modelInForce("terms", folder).data.method, "santos");
    assert.throws(
      () => claimFolder(folderWith({ "custom.model": "word vectors" })),
      /holds other files/,
    );
  });

  it("is not overwritten by a retrain that began before it was written", () => {
    const folder = join(folderWith(), "model");
    const [slow, quick] = [claimFolder(folder), claimFolder(folder)];
    quick("terms", termsModel("santos"));
    assert.throws(() => slow("terms", termsModel("langie")), /Another retrain/);
    assert.equal(modelInForce("terms", folder).data.method, "santos");
  });
});
