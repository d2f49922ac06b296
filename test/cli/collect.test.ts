import assert from "node:assert/strict";
import { once } from "node:events";
import { join } from "node:path";
import { landing, links } from "../collect/pages.ts";
import { record, repository } from "../collect/repository.ts";
import { corpusIn } from "../collect/run.ts";
import { closeServers, inTurn, serve, status } from "../collect/servers.ts";
import { ccsLens, folderWith, start } from "../support/command.ts";

describe("ccs-lens collect", () => {
  afterEach(closeServers);

  it("prints its progress, then its counts with reasons", async () => {
    const site = await serve({
      "/": links("a", "b", "gone"),
      "/a": landing("A"),
      "/b": landing("B", { concepts: [] }),
    });
    const cwd = folderWith();
    const { status, stdout, stderr } = await ccsLens(["collect", site.url, "--out", "papers"], {
      cwd,
    });
    assert.equal(status, 0);
    assert.match(stderr, /papers seen, 1 request/);
    assert.match(stdout, /1 kept in papers.corpus\.jsonl\n +0 duplicated\n +1 unlabelled\n/);
    assert.ok(stdout.includes(`HTTP 404: ${site.url}/gone\n`));
  });

  it("goes on past a seed that fails, and ends with status 2", async () => {
    const source = await repository([record("1"), record("2", { sets: ["math"] })]);
    const site = await serve({ "/": status(403) });
    const args = [site.url, source.url, "--set", "cs", "--out", folderWith(), "--format", "json"];
    const result = await ccsLens(["collect", ...args]);
    assert.deepEqual([result.status, result.json[0].kept, result.json[0].failed], [2, 1, 1]);
    assert.ok(result.stderr.includes(`${site.url}/: HTTP 403.`));
  });

  it("keeps a repository's escape sequences out of the terminal", async () => {
    const source = await repository([record("\u001b[2J", { acm: undefined })]);
    const { stdout } = await ccsLens(["collect", source.url, "--out", folderWith()]);
    assert.ok(stdout.includes("\\u001b[2J") && !stdout.includes("\u001b"));
  });

  it("writes what it has on Ctrl-C, and resumes", async function () {
    if (process.platform === "win32") this.skip();
    const site = await serve({
      "/": links("a", "b"),
      "/a": landing("A"),
      "/b": inTurn(() => child.kill("SIGINT"), landing("B")),
    });
    const out = folderWith();
    const child = start(["collect", site.url, "--out", out]);
    assert.deepEqual([(await once(child, "exit"))[0], corpusIn(out).length], [130, 1]);
    assert.equal((await ccsLens(["collect", site.url, "--out", out])).status, 0);
    assert.deepEqual([corpusIn(out).length, site.times("/"), site.times("/a")], [2, 1, 1]);
  });

  it("turns a second run away while the first one holds the folder", async () => {
    const out = folderWith();
    const args = ["collect", "--out", out, "--timeout", "600"];
    let second;
    const site = await serve({
      "/": async (response) => {
        second = await ccsLens([...args, "--offline"]);
        response.end(landing("A"));
      },
    });
    assert.equal((await ccsLens([...args, site.url])).status, 0);
    assert.equal(second.status, 2);
    assert.match(second.stderr, /Another ccs-lens collect is using/);
    assert.equal(corpusIn(out).length, 1);
  });

  for (const [args, message] of [
    [[], /Give the URL/],
    [["papers/index.html"], /not a URL/],
    [["--offline", "--from", "2024-02-30"], /must be a date/],
    [["--offline", "--from", "2024-02-02", "--until", "2024-02-01"], /later than/],
    [["--offline", "--max-size", "lots"], /must be a size/],
    [["--offline", "--delay", "soon"], /number of seconds/],
  ]) {
    it(`refuses "${args.join(" ")}"`, async () => {
      const result = await ccsLens(["collect", ...args, "--out", folderWith()]);
      assert.equal(result.status, 2);
      assert.match(result.stderr, message);
    });
  }

  it("refuses a login in a URL, and an --out that is a file", async () => {
    const site = await serve({});
    const login = await ccsLens([
      "collect",
      site.url.replace("//", "//me:secret@"),
      "--out",
      folderWith(),
    ]);
    assert.deepEqual([login.status, login.stderr.includes("secret")], [2, false]);
    const file = await ccsLens([
      "collect",
      site.url,
      "--out",
      join(folderWith({ out: "" }), "out"),
    ]);
    assert.deepEqual([file.status, site.asked], [2, []]);
    assert.match(file.stderr, /not a directory/);
  });
});
