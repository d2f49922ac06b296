import assert from "node:assert/strict";
import manifest from "../../package.json" with { type: "json" };
import { FORMATS, PAPER_EXTENSIONS } from "../../server/src/formats/registry.ts";
import { ZIP } from "../../server/src/formats/zip/format.ts";

describe("the registry of formats", () => {
  it("gives each name and each extension to one format", () => {
    const extensions = FORMATS.flatMap((it) => [...it.extensions, ...(it.sideExtensions ?? [])]);
    for (const list of [FORMATS.map(({ name }) => name), extensions.map((it) => it.toLowerCase())])
      assert.deepEqual(list, [...new Set(list)]);
  });

  it("has the extensions for which the manifest offers Review Paper", () => {
    const [{ when }] = manifest.contributes.menus["explorer/context"];
    assert.deepEqual(
      /\((.*)\)/.exec(when)[1].split("|").sort(),
      [...PAPER_EXTENSIONS, ...ZIP.extensions].map((it) => it.toLowerCase()).sort(),
    );
  });
});
