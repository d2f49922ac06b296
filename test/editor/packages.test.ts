import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { parser } from "@lezer/markdown";
import { strFromU8, unzipSync } from "fflate";
import { folderWith } from "../support/command.ts";

const checkout = fileURLToPath(new URL("../..", import.meta.url));

/** The targets of a page's links and images that are paths, not web addresses or headings. */
function relativeTargets(markdown) {
  const targets = [...markdown.matchAll(/\b(?:src|href)="([^"]*)"/g)].map(([, target]) => target);
  parser.parse(markdown).iterate({
    enter({ name, from, to }) {
      if (name === "URL") targets.push(markdown.slice(from, to));
    },
  });
  return targets.map((it) => it.replace(/#.*/, "")).filter((it) => it && !/^\w+:/.test(it));
}

describe("the VSIX", () => {
  let files;
  const text = (name) => strFromU8(files[`extension/${name}`]);

  before(() => {
    const filter = ({ name }) => /\.md$|LICENSE|NOTICE/.test(name);
    files = unzipSync(readFileSync(join(checkout, "ccs-lens.vsix")), { filter });
  });

  it("has the licence and the notice", () => {
    assert.match(text("LICENSE.txt"), /^MIT License/);
    assert.match(text("NOTICE"), /Association for Computing Machinery/);
  });

  it("has no relative link or image on the extension's page, where VS Code resolves none", () => {
    assert.match(text("readme.md"), /Choose Concepts/);
    assert.deepEqual(["readme.md", "changelog.md"].map(text).flatMap(relativeTargets), []);
  });
});

describe("the tarball", () => {
  let paths, text;

  before(() => {
    const cwd = folderWith();
    const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
    const [{ filename, files }] = JSON.parse(
      run("npm", "pack", "--json", "--ignore-scripts", checkout),
    );
    run("tar", "-xf", filename);
    paths = files.map(({ path }) => path);
    text = (name) => readFileSync(join(cwd, "package", name), "utf8");
  });

  it("has the licence and the notice", () => {
    assert.match(text("LICENSE"), /^MIT License/);
    assert.match(text("NOTICE"), /Association for Computing Machinery/);
  });

  it("has every page and image that its README links to", () => {
    const targets = relativeTargets(text("README.md")).map(posix.normalize);
    assert.ok(targets.includes("docs/command-line.md"));
    assert.deepEqual(
      targets.filter((target) => !paths.includes(target)),
      [],
    );
  });
});
