import assert from "node:assert/strict";
import { listSideFiles } from "../../../server/src/node/inputs/collections.ts";

/** What two papers are told of a folder with so many papers, and how often it is listed for them. */
async function listTwice(papers) {
  const folder = `file:///${papers}`;
  const names = ["Makefile", "acm.tex", ...Array.from({ length: papers }, (_, at) => `${at}.md`)];
  let listings = 0;
  const list = () => {
    listings++;
    return Promise.resolve(names.map((name) => `${folder}/${name}`));
  };
  const files = { list, read: () => Promise.resolve(undefined) };
  await listSideFiles(files, "/")(folder);
  return [(await listSideFiles(files, "/")(folder)).length, listings];
}

describe("a paper's side files", () => {
  it("may be any of a project's files", async () => {
    assert.deepEqual(await listTwice(30), [32, 2]);
  });

  it("are none of a collection's papers, and that is listed once", async () => {
    assert.deepEqual(await listTwice(500), [2, 1]);
  });
});
