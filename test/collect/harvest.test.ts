import assert from "node:assert/strict";
import { RETRIEVAL } from "./pages.ts";
import { envelope, error, record, repository } from "./repository.ts";
import { corpusText, run } from "./run.ts";
import { closeServers, inTurn, robots, status } from "./servers.ts";

const papers = (count) => Array.from({ length: count }, (_, at) => record(String(at + 1)));
const ids = (...numbers) => numbers.map((number) => `arxiv:${number}`);
const xml = (body, code = 200) => status(code, { "content-type": "text/xml" }, envelope(body));
const secondPage = (query) => query.resumptionToken?.startsWith("skip=2");

describe("harvesting", () => {
  afterEach(closeServers);

  it("follows resumption tokens, and prefers the arXiv format", async () => {
    const source = await repository(papers(5));
    const result = await run(source.url);
    assert.deepEqual(result.ids, ids(1, 2, 3, 4, 5));
    assert.equal(source.lists[0].metadataPrefix, "arXiv");
    assert.equal(source.lists.length, 3);
  });

  it("reads arXiv's codes as authors type them, and its TeX as it prints", async () => {
    const source = await repository([
      record("2103.00001", {
        title: 'Na\\"ive  Search\n & Rank',
        abstract: "  We reach 95% of $n$ with\n\\emph{no} index.",
        acm: "H.3.3; i.2.7, I2.6 Z.9.9; H.5.m.",
      }),
      record("2", { acm: undefined }),
      record("3", { acm: "68T50" }),
    ]);
    const result = await run(source.url);
    assert.deepEqual(result.corpus, [
      {
        id: "arxiv:2103.00001",
        title: "Naïve Search & Rank",
        abstract: "We reach 95% of n with no index.",
        keywords: [],
        ccs2012: [],
        ccs1998: ["H.3.3", "I.2.7", "I.2.6", "H.5.m"].map((id) => ({ id, descriptors: [] })),
        generalTerms: [],
        year: 2021,
      },
    ]);
    assert.equal(result.unlabelled, 2);
  });

  it("reads Dublin Core where that is all there is", async () => {
    const subjects = ["Information systems → Information retrieval", "ranking"];
    const source = await repository(
      [record("1", { subjects, doi: "https://doi.org/10.4230/X.1" })],
      {
        formats: ["oai_dc"],
        namespace: "example.org",
      },
    );
    const [paper] = (await run(source.url)).corpus;
    assert.equal(paper.id, "doi:10.4230/x.1");
    assert.equal(paper.abstract, "The abstract of paper 1.");
    assert.deepEqual(paper.ccs2012, [{ id: RETRIEVAL, weight: null }]);
    assert.deepEqual(paper.keywords, ["ranking"]);
  });

  it("turns to Dublin Core for good where acm-class holds the MSC class", async () => {
    const subjects = ["Machine learning", "68T50", "I.2.7"];
    const faulty = ["None", "68T50", "None"].map((acm, at) =>
      record(String(at), { acm, msc: acm === "None" ? undefined : acm, subjects }),
    );
    const source = await repository(faulty, { pageSize: 3 });
    const { out, corpus } = await run(source.url);
    assert.deepEqual(
      corpus.map((p) => [p.ccs1998[0].id, p.ccs2012.length]),
      Array(3).fill(["I.2.7", 0]),
    );
    await run(source.url, { out });
    assert.deepEqual(
      source.lists.map((query) => query.metadataPrefix),
      ["arXiv", "oai_dc", "oai_dc"],
    );
  });

  it("turns to Dublin Core for a single record with a wrong acm-class, on any page", async () => {
    const unlabelled = (id) => record(id, { acm: undefined, subjects: ["Machine Learning"] });
    const labelled = record("3", { acm: "None", subjects: ["Machine Learning", "I2.7"] });
    for (const records of [[labelled], [unlabelled("1"), unlabelled("2"), labelled]]) {
      const { corpus } = await run((await repository(records)).url);
      assert.deepEqual(
        corpus.map(({ id, ccs1998, ccs2012 }) => [id, ccs1998[0].id, ccs2012]),
        [["arxiv:3", "I.2.7", []]],
      );
    }
  });

  it("reads HAL's codes and DOIs", async () => {
    const paper = record("1", { subjects: ["tries", "ACM : H.3.3.2"], doi: "DOI : 10.1145/1" });
    const source = await repository([paper], { formats: ["oai_dc"], namespace: "HAL" });
    const [{ id, ccs1998, keywords }] = (await run(source.url)).corpus;
    assert.deepEqual(
      [id, ccs1998, keywords],
      ["doi:10.1145/1", [{ id: "H.3.3", descriptors: [] }], ["tries"]],
    );
  });

  it("selects by set and dates, from options or from a pasted request", async () => {
    const source = await repository([
      record("1", { datestamp: "2023-12-31" }),
      record("2"),
      record("3", { sets: ["math"] }),
      record("4", { datestamp: "2024-01-21" }),
    ]);
    const options = { set: "cs", from: "2024-01-01T08:00:00Z", until: "2024-01-20" };
    assert.deepEqual((await run(source.url, options)).ids, ids(2));
    assert.deepEqual((await run(`${source.url}?verb=ListRecords&set=math`)).ids, ids(3));
  });

  it("recognises a repository at any path by its answer", async () => {
    const source = await repository(papers(1), { path: "/feed" });
    assert.deepEqual((await run(source.url)).ids, ids(1));
    source.intercept = ({ verb }) => !verb && status(400);
    assert.deepEqual((await run(source.url)).ids, ids(1));
  });

  it("harvests a repository whose robots.txt shuts out crawlers", async () => {
    const routes = { "/robots.txt": robots("User-agent: *\nDisallow: /") };
    assert.deepEqual((await run((await repository(papers(1), { routes })).url)).ids, ids(1));
  });

  it("later fetches only what is new, and applies changes and deletions", async () => {
    const source = await repository(papers(4));
    const { out } = await run(source.url);
    const datestamp = "2024-02-05";
    source.now = "2024-02-09T10:00:00Z";
    source.records[0] = record("1", { datestamp, deleted: true });
    source.records[1] = record("2", { datestamp, acm: "D.3.4" });
    source.records.push(record("5", { datestamp }));
    source.lists = [];
    const result = await run(source.url, { out });
    assert.equal(source.lists[0].from, "2024-02-01");
    assert.deepEqual(result.ids, ids(2, 3, 4, 5));
    assert.equal(result.corpus[0].ccs1998[0].id, "D.3.4");
    assert.deepEqual([result.deleted, result.duplicated], [1, 0]);

    const online = corpusText(out);
    await run([], { out, offline: true });
    assert.equal(corpusText(out), online);
    await run(source.url, { out });
    assert.equal(source.lists.at(-1).from, "2024-02-09");
  });

  it("asks from the very second where the repository can tell seconds", async () => {
    const source = await repository(papers(1), { granularity: "YYYY-MM-DDThh:mm:ssZ" });
    const { out } = await run(source.url, { until: "2030-01-01" });
    assert.deepEqual((await run(source.url, { out, until: "2030-01-01" })).failedSeeds, []);
    const { from, until } = source.lists.at(-1);
    assert.deepEqual([from, until], ["2024-02-01T10:00:00Z", "2030-01-01T23:59:59Z"]);
  });

  it("does not list a past period twice, nor take one set's progress for another's", async () => {
    const source = await repository([record("1"), record("2", { sets: ["math"] })]);
    const { out } = await run(source.url, { set: "cs", until: "2024-01-20" });
    await run(source.url, { out, set: "cs", until: "2024-01-20" });
    assert.equal(source.lists.length, 1);
    assert.deepEqual((await run(source.url, { out, set: "math" })).ids, ids(1, 2));
  });

  it("resumes at its token, and dates the next run from the list's beginning", async () => {
    const source = await repository(papers(5));
    const { out, stopped, kept } = await run(source.url, { maxPages: 3 });
    assert.deepEqual([stopped, kept], ["--max-pages", 2]);
    source.now = "2024-03-01T00:00:00Z";
    assert.deepEqual((await run(source.url, { out })).ids, ids(1, 2, 3, 4, 5));
    assert.equal(source.lists.length, 3);
    await run(source.url, { out });
    assert.equal(source.lists.at(-1).from, "2024-02-01");
  });

  for (const [name, forget] of Object.entries({
    "has expired": (source) => source.tokens.clear(),
    "gets a bare 404": (source) => {
      let first = true;
      source.intercept = (query) => secondPage(query) && first && !(first = false) && status(404);
    },
  })) {
    it(`begins again when its token ${name}, and doubles nothing`, async () => {
      const source = await repository(papers(5));
      const { out } = await run(source.url, { maxPages: 3 });
      forget(source);
      const result = await run(source.url, { out });
      assert.deepEqual([result.ids, result.duplicated], [ids(1, 2, 3, 4, 5), 0]);
    });
  }

  it("takes noRecordsMatch for an empty result, under any status", async () => {
    const source = await repository([]);
    assert.deepEqual((await run(source.url)).failedSeeds, []);
    source.intercept = ({ verb }) => verb === "ListRecords" && xml(error("noRecordsMatch"), 422);
    const { kept, failedSeeds } = await run(source.url);
    assert.deepEqual([kept, failedSeeds], [0, []]);
  });

  for (const code of ["badArgument", "noSetHierarchy", "badResumptionToken"]) {
    it(`reports ${code}, and goes on to the next repository`, async () => {
      const failing = await repository(papers(3));
      failing.intercept = (query) =>
        (code === "badResumptionToken" ? query.resumptionToken : query.metadataPrefix) &&
        xml(error(code));
      const result = await run([failing.url, (await repository([record("9")])).url]);
      assert.deepEqual(result.failedSeeds, [`OAI-PMH error ${code}`]);
      assert.ok(result.ids.includes("arxiv:9"));
    });
  }

  it("says so when no format can be read", async () => {
    const { failedSeeds } = await run((await repository(papers(1), { formats: ["marc"] })).url);
    assert.deepEqual(failedSeeds, ["no metadata format with labels"]);
  });

  it("waits out a 503 for as long as it is told", async () => {
    const source = await repository(papers(3));
    const pauses = [20, 10, 5, 5];
    source.intercept = (query) =>
      secondPage(query) && pauses.length > 0 && status(503, { "retry-after": pauses.shift() });
    const result = await run(source.url);
    assert.deepEqual([result.ids, result.slept], [ids(1, 2, 3), [20, 10, 5, 5]]);
  });

  for (const [reason, page] of Object.entries({
    "HTTP 500": status(500),
    "HTTP 403": status(403),
    "not an OAI-PMH response": inTurn("<html>Down for repair</html>"),
    "incomplete response": status(
      200,
      {},
      envelope("<ListRecords><record>").replace("</OAI-PMH>", ""),
    ),
  })) {
    it(`keeps its papers and its place after "${reason}"`, async () => {
      const source = await repository(papers(5));
      source.intercept = (query) => secondPage(query) && page;
      const { out, failedSeeds, kept } = await run(source.url);
      assert.deepEqual([failedSeeds, kept], [[reason], 2]);
      source.intercept = () => undefined;
      assert.deepEqual((await run(source.url, { out })).ids, ids(1, 2, 3, 4, 5));
      assert.equal(source.lists.filter((query) => !query.resumptionToken).length, 1);
    });
  }

  it("leaves a list whose token leads to itself", async () => {
    const source = await repository([]);
    const page = xml("<ListRecords><resumptionToken>again</resumptionToken></ListRecords>");
    source.intercept = ({ verb }) => verb === "ListRecords" && page;
    assert.deepEqual((await run(source.url)).failedSeeds, [
      "the repository repeats a resumption token",
    ]);
  });

  it("keeps a repeated paper once, with the labels of both", async () => {
    const title = "A title that is long enough to tell papers apart";
    const preprints = await repository([record("1", { title })]);
    const subjects = [RETRIEVAL];
    const journal = await repository([record("1", { title: title.toUpperCase(), subjects })], {
      formats: ["oai_dc"],
      namespace: "example.org",
    });
    const { corpus, why } = await run([preprints.url, journal.url]);
    assert.deepEqual(
      corpus.map((p) => [p.ccs1998[0].id, p.ccs2012[0].id]),
      [["H.3.3", RETRIEVAL]],
    );
    assert.deepEqual(why, { "same title or abstract": 1 });
  });
});
