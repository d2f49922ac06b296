import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMPILERS, landing, links, RETRIEVAL } from "../collect/pages.ts";
import { record, repository } from "../collect/repository.ts";
import { corpusIn, corpusText } from "../collect/run.ts";
import * as server from "../collect/servers.ts";
import { ccsLens, folderWith, start } from "../support/command.ts";
import { compile } from "./compile.ts";

const { inTurn, status } = server;

const TOPICS = [
  {
    id: RETRIEVAL,
    path: "Information systems~Information retrieval",
    words: "search queries relevance documents ranking postings clicks snippets".split(" "),
  },
  {
    id: COMPILERS,
    path: "Software and its engineering~Compilers",
    words: "registers inlining parsers bytecode loops linkers dataflow optimisation".split(" "),
  },
];

/** The nth paper of a made-up field, whose papers take its two topics in turn. */
function paper(n) {
  const { words, ...topic } = TOPICS[n % 2];
  const [a, b, c, d] = [0, 1, 3, 5].map((step) => words[((n >> 1) + step) % words.length]);
  const title = `Study ${n} of ${a} and ${b}`;
  return {
    ...topic,
    title,
    abstract: `In study ${n} we improve ${a} and ${b} by means of ${c} and ${d}.`,
  };
}

const acmart = ({ title, abstract, path }) => String.raw`\documentclass[sigconf]{acmart}
\begin{document}
\title{${title}}\author{Anonymous}
\begin{abstract}${abstract}\end{abstract}
\ccsdesc[500]{${path}}
\maketitle
\section{Introduction}The paper begins here.
\end{document}`;

describe("collect, train and suggest in a row", () => {
  after(server.closeServers);

  it("learns from a troubled repository and site, through two kills", async () => {
    const pdfs = [];
    for (let n = 0; n < 4; n++)
      pdfs.push(Buffer.from(await compile({ "main.tex": acmart(paper(n)) })));
    let child;
    const kill = () => child.kill("SIGKILL");

    const records = Array.from({ length: 40 }, (_, at) => {
      const { title, abstract, path } = paper(at + 4);
      return record(String(at + 4), { title, abstract, subjects: [path] });
    });
    records.push(record("gone", { deleted: true }), record("bare", { subjects: [] }));
    const source = await repository(records, {
      formats: ["oai_dc"],
      namespace: "example.org",
      pageSize: 10,
    });
    const troubles = [
      undefined,
      status(503, { "retry-after": 1 }),
      status(500),
      undefined,
      kill,
      server.brokenOff,
    ];
    source.intercept = ({ verb }) => verb === "ListRecords" && troubles.shift();

    const elsewhere = await server.serve({});
    const site = await server.serve({
      "/robots.txt": server.robots("User-agent: *\nDisallow: /private"),
      "/": links(
        "0",
        "1.pdf",
        "2.pdf",
        "3.pdf",
        "copy.pdf",
        "calendar",
        "loop",
        "huge",
        "slow",
        "away",
        "private",
      ),
      "/0": landing(paper(0).title, {
        concepts: [],
        tags: { citation_pdf_url: "0.pdf;jsessionid=1" },
      }),
      "/0.pdf;jsessionid=1": pdfs[0],
      "/1.pdf": inTurn(status(429, { "retry-after": 1 }), pdfs[1]),
      "/2.pdf": pdfs[2],
      "/3.pdf": inTurn(kill, pdfs[3]),
      "/copy.pdf": pdfs[1],
      "/calendar": server.calendar,
      "/loop": server.redirect("/loop"),
      "/huge": server.endless,
      "/slow": inTurn(server.stalled, status(404)),
      "/away": server.redirect(elsewhere.url),
    });

    const cwd = folderWith({
      "draft.tex": acmart({
        ...paper(101),
        abstract: "We allocate registers after inlining loops in bytecode.",
      }),
    });
    const out = join(cwd, "papers");
    const args = [
      "collect",
      source.url,
      site.url,
      "--out",
      out,
      "--timeout",
      "3",
      "--format",
      "json",
    ];
    for (let run = 0; run < 2; run++) {
      child = start(args);
      assert.equal((await once(child, "exit"))[1], "SIGKILL");
    }
    // As if the second kill had come while 2.pdf was being written.
    const last = join(out, "archive", "00002.warc.gz");
    writeFileSync(last, readFileSync(last).subarray(0, -1000));

    const collected = await ccsLens(args);
    assert.equal(collected.status, 0, collected.stderr);
    const [{ kept, duplicated, unlabelled, deleted, failed }] = collected.json;
    assert.deepEqual(
      { kept, duplicated, unlabelled, deleted, failed },
      { kept: 44, duplicated: 1, unlabelled: 1, deleted: 1, failed: 4 },
    );
    const labelled = ({ title, ccs2012 }) => `${title}: ${ccs2012.map(({ id }) => id)}`;
    const expected = Array.from({ length: 44 }, (_, n) => `${paper(n).title}: ${paper(n).id}`);
    assert.deepEqual(corpusIn(out).map(labelled).sort(), expected.sort());
    assert.deepEqual(["/", "/0", "/2.pdf", "/private"].map(site.times), [1, 1, 2, 0]);
    assert.deepEqual(elsewhere.asked, []);

    server.closeServers();
    const corpus = corpusText(out);
    assert.equal((await ccsLens(["collect", "--offline", "--out", out])).status, 0);
    assert.equal(corpusText(out), corpus);

    const training = ["train", "papers/corpus.jsonl", "--from-scratch", "--out", "model"];
    const trained = await ccsLens(training, { cwd });
    assert.equal(trained.status, 0, trained.stderr);
    const { json } = await ccsLens(
      ["suggest", "draft.tex", "--model", "model", "--format", "json"],
      { cwd },
    );
    assert.equal(json[0].suggestions[0].id, COMPILERS);
  });
});
