import assert from "node:assert/strict";
import { build } from "esbuild";
import { runInNewContext } from "node:vm";
import { readShipped } from "../../server/src/node/shipped.ts";
import { acmart, COMPILERS } from "../cli/papers.ts";

const PAGE = `
import { createShipped } from "./model/shipped.ts";
import { createService } from "./service/service.ts";
const shipped = createShipped((name) => new Uint8Array(readShipped(name)));
const service = createService({
  files: { workingFolder: "page:/", stat: async () => undefined },
  models: { schemes: shipped.schemes, shipped, get: (scheme) => shipped.model(scheme) },
  feedback: { list: () => [] },
});
const bytes = new Uint8Array(new TextEncoder().encode(text));
done(service.suggest([{ uri: "page:/paper.tex", name: "paper.tex", bytes }]).next());`;

describe("the service, bundled for a browser", () => {
  it("ranks a paper with nothing of Node's", async () => {
    const { outputFiles } = await build({
      stdin: { contents: PAGE, resolveDir: "server/src" },
      bundle: true,
      platform: "browser",
      write: false,
    });
    const { value } = await new Promise((done) => {
      const globals = { TextEncoder, TextDecoder, URL, navigator: { userAgent: "" } };
      runInNewContext(outputFiles[0].text, { ...globals, readShipped, text: acmart(), done });
    });
    assert.equal(value.suggestions?.[0].id, COMPILERS, value.skipped);
  });
});
