import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { Archive } from "../../server/src/collect/archive/archive.ts";
import { encodeEntry, FORMAT } from "../../server/src/collect/archive/warc.ts";
import { folderWith } from "../support/command.ts";
import { landing, links, pdf } from "./pages.ts";
import { corpusText, run } from "./run.ts";
import { closeServers, serve } from "./servers.ts";

const firstFile = (out) => join(out, "archive", "00001.warc.gz");

async function collected() {
  const site = await serve({ "/": links("a", "b.pdf"), "/a": landing("A"), "/b.pdf": pdf("Beta") });
  const { out } = await run(site.url);
  return { site, out, corpus: corpusText(out) };
}

describe("the archive", () => {
  afterEach(closeServers);

  it("holds every response as a WARC record", async () => {
    const { site, out } = await collected();
    const warc = gunzipSync(readFileSync(firstFile(out))).toString("latin1");
    assert.match(warc, /^WARC\/1\.1\r\n/);
    const targets = [...warc.matchAll(/^WARC-Target-URI: (.*)/gm)].map(([, uri]) => uri);
    assert.deepEqual(
      targets,
      site.asked.map((path) => site.url + path),
    );
  });

  it("gives the same corpus offline, anywhere, and asks nothing", async () => {
    const { site, out, corpus } = await collected();
    const copy = folderWith();
    cpSync(join(out, "archive"), join(copy, "archive"), { recursive: true });
    site.asked.length = 0;
    await run(site.url, { out: copy, offline: true });
    assert.deepEqual([corpusText(copy), site.asked], [corpus, []]);
  });

  it("loses only the last record, at whichever byte a kill cuts it", async () => {
    const records = await Promise.all(
      [{ type: "start", format: FORMAT }, { type: "crawl-finished" }].map(encodeEntry),
    );
    const whole = Buffer.concat(records);
    const folder = folderWith();
    const path = join(folder, "00001.warc.gz");
    for (let length = 0; length <= whole.length; length++) {
      writeFileSync(path, whole.subarray(0, length));
      const read = [];
      for await (const { entry } of (await Archive.open(folder)).entries()) read.push(entry);
      const count = read.length;
      assert.equal(count, Number(length >= records[0].length) + Number(length === whole.length));
      if (count === 0) assert.deepEqual(readdirSync(folder), []);
      else assert.deepEqual(readFileSync(path), Buffer.concat(records.slice(0, count)));
    }
  });

  it("fetches again what a kill cut off, and nothing else", async () => {
    const { site, out, corpus } = await collected();
    writeFileSync(firstFile(out), readFileSync(firstFile(out)).subarray(0, -500));
    site.asked.length = 0;
    await run(site.url, { out });
    assert.deepEqual([corpusText(out), site.asked], [corpus, ["/robots.txt", "/b.pdf"]]);
  });

  for (const [name, spoil, message] of [
    ["damage", (bytes) => bytes.fill(0, 600, 620), /is damaged from byte \d+/],
    ["a later format", () => encodeEntry({ type: "start", format: FORMAT + 1 }), /Update CCS Lens/],
    [
      "another tool's file",
      () => gzipSync("WARC/1.0\r\nWARC-Type: warcinfo\r\nContent-Length: 0\r\n\r\n\r\n\r\n"),
      /not written by/,
    ],
  ]) {
    it(`refuses ${name}, and changes nothing`, async () => {
      const { out, corpus } = await collected();
      const spoilt = await spoil(readFileSync(firstFile(out)));
      writeFileSync(firstFile(out), spoilt);
      await assert.rejects(run([], { out, offline: true }), message);
      assert.deepEqual([corpusText(out), readFileSync(firstFile(out))], [corpus, spoilt]);
    });
  }

  it("must be there for an offline run", async () => {
    const out = folderWith();
    await assert.rejects(run([], { out, offline: true }), /has no archive/);
    assert.deepEqual(readdirSync(out), []);
  });

  it("takes two runs at once in turn", async () => {
    const [first, second] = [
      await serve({ "/": landing("A") }),
      await serve({ "/": landing("B") }),
    ];
    const out = folderWith();
    await Promise.all([run(first.url, { out }), run(second.url, { out })]);
    assert.deepEqual((await run([], { out, offline: true })).titles, ["A", "B"]);
  });
});

describe("corpus.jsonl", () => {
  afterEach(closeServers);

  it("is left alone, before any request, if it is someone else's", async () => {
    const site = await serve({ "/": landing("A") });
    const out = folderWith({ "corpus.jsonl": "mine\n" });
    await assert.rejects(run(site.url, { out }), /Rename it/);
    assert.deepEqual(
      [corpusText(out), readdirSync(out), site.asked],
      ["mine\n", ["corpus.jsonl"], []],
    );
  });

  it("is left alone once it has been edited, and made anew once it is gone", async () => {
    const { out, corpus } = await collected();
    writeFileSync(join(out, "corpus.jsonl"), corpus.replace("H.3.3", "H.3.1"));
    await assert.rejects(run([], { out, offline: true }), /was edited/);
    assert.match(corpusText(out), /H\.3\.1/);
    rmSync(join(out, "corpus.jsonl"));
    await run([], { out, offline: true });
    assert.equal(corpusText(out), corpus);
  });

  it("is left alone if it appears during the run", async () => {
    const out = folderWith();
    const site = await serve({
      "/": (response) => {
        writeFileSync(join(out, "corpus.jsonl"), "mine\n");
        response.end(landing("A"));
      },
    });
    await assert.rejects(run(site.url, { out }), /Rename it/);
    assert.equal(corpusText(out), "mine\n");
  });
});
