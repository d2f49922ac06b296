import fc from "fast-check";
import assert from "node:assert/strict";
import { deflateSync, gzipSync } from "node:zlib";
import { landing, links, meta, pdf } from "./pages.ts";
import { corpusText, run } from "./run.ts";
import {
  answer,
  brokenOff,
  calendar,
  closeServers,
  endless,
  inTurn,
  redirect,
  serve,
  stalled,
  status,
} from "./servers.ts";

const range = (count, each) => Array.from({ length: count }, (_, at) => each(at + 1));

describe("crawling", () => {
  afterEach(closeServers);

  it("takes papers from landing pages and from PDFs, and counts the rest", async () => {
    const site = await serve({
      "/": links("a", "b.pdf", "c", "d.pdf", "bad.pdf", "gone", "logo.png", "mailto:x@example.org"),
      "/a": landing("A"),
      "/b.pdf": pdf("Beta"),
      "/c": landing("C", { concepts: [] }),
      "/d.pdf": pdf("Delta", ""),
      "/bad.pdf": Buffer.from("%PDF-1.4 and no more"),
    });
    const result = await run(site.url);
    assert.deepEqual(result.titles, ["A", "Beta"]);
    assert.deepEqual(result.why, {
      "HTTP 404": 1,
      "no CCS labels in the page": 1,
      "no CCS labels in the PDF": 1,
      "The PDF is damaged or cut short": 1,
    });
    assert.equal(site.times("/logo.png"), 0);
  });

  it("joins a landing page with its PDF, even at the last depth and through a redirect", async () => {
    const tags = { citation_pdf_url: "/get?id=1", citation_doi: "10.1145/1" };
    const site = await serve({
      "/": links("a"),
      "/a": landing("As the page has it", { concepts: [], tags }),
      "/get": redirect("/files/a.pdf"),
      "/files/a.pdf": pdf("As printed"),
    });
    const { corpus, why } = await run(site.url, { depth: 1 });
    assert.deepEqual(
      corpus.map(({ id, title, ccs1998 }) => [id, title, ccs1998[0].id]),
      [["doi:10.1145/1", "As the page has it", "H.3.3"]],
    );
    assert.deepEqual(why, {});
  });

  it("leaves the PDF of a labelled landing page unfetched", async () => {
    const site = await serve({
      "/": links("a.pdf", "a"),
      "/a": landing("A", { tags: { citation_pdf_url: "a.pdf" } }),
    });
    assert.equal((await run(site.url)).kept, 1);
    assert.equal(site.times("/a.pdf"), 0);
  });

  it("stays on the seeds' hosts, through redirects too", async () => {
    const other = await serve({ "*": landing("Elsewhere") });
    const site = await serve({
      "/": links(`${other.url}/x`, "away", "refresh", "a", "file"),
      "/away": redirect(`${other.url}/y`),
      "/file": redirect("file:///paper.pdf"),
      "/refresh": `<meta http-equiv="refresh" content="0; url=${other.url}/z">`,
      "/a": landing("A", { concepts: [], tags: { citation_pdf_url: `${other.url}/a.pdf` } }),
    });
    const { why } = await run(site.url);
    assert.deepEqual([why["on another host"], why["redirects to another host"]], [3, 2]);
    assert.deepEqual((await run(`${site.url}/away`)).failedSeeds, ["redirects to another host"]);
    assert.deepEqual(other.asked, []);
    assert.deepEqual((await run([`${site.url}/away`, other.url])).titles, ["Elsewhere"]);
  });

  it("obeys nofollow and noindex, and resolves links against <base>", async () => {
    const site = await serve({
      "/": `<base href="/papers/"><a href="no" rel="nofollow">x</a>${links("a", "closed", "private")}`,
      "/papers/a": landing("A"),
      "/papers/closed": meta({ ROBOTS: "NOFOLLOW" }) + links("no"),
      "/papers/private": landing("Private", { tags: { robots: "noindex" } }),
    });
    assert.deepEqual((await run(site.url)).titles, ["A"]);
    assert.equal(site.times("/papers/no"), 0);
  });

  it("keeps to --depth, where a list's next page costs none", async () => {
    const site = await serve({
      "/": `<a rel="next" href="/?page=2">2</a>${links("a", "more")}`,
      "/?page=2": links("b"),
      "/more": links("c", "a"),
      ...{ "/a": landing("A"), "/b": landing("B"), "/c": landing("C") },
    });
    const { titles, why } = await run(site.url, { depth: 1 });
    assert.deepEqual([titles, why], [["A", "B"], { "deeper than --depth": 1 }]);
  });

  for (const [limit, options] of Object.entries({
    "--max-pages": { maxPages: 4 },
    "--max-bytes": { maxBytes: 1000 },
  })) {
    it(`stops at ${limit}, and the next runs go on from there`, async () => {
      const papers = range(6, (n) => [`/p${n}`, landing(`Paper ${n}`)]);
      const site = await serve({
        "/": links(...papers.map(([path]) => path)),
        ...Object.fromEntries(papers),
      });
      let result = await run(site.url, options);
      assert.deepEqual([result.stopped, result.kept], [limit, 2]);
      while (result.stopped) result = await run(site.url, { ...options, out: result.out });
      assert.deepEqual(
        site.asked.filter((path) => path !== "/robots.txt"),
        ["/", ...papers.map(([path]) => path)],
      );
      const unbroken = await run(site.url);
      assert.equal(corpusText(result.out), corpusText(unbroken.out));
    });
  }

  it("later reads the lists again, but fetches no paper twice", async () => {
    const site = await serve({
      "/": links("2024"),
      "/2024": inTurn(links("a", "b.pdf"), links("a", "b.pdf", "c")),
      ...{ "/a": landing("A"), "/b.pdf": pdf("Beta"), "/c": landing("C") },
    });
    const { out } = await run(site.url);
    assert.deepEqual((await run(site.url, { out })).titles, ["A", "Beta", "C"]);
    assert.deepEqual([site.times("/a"), site.times("/b.pdf")], [1, 1]);
  });

  it("reads a page in any encoding, compressed or not, at an address that is not ASCII", async () => {
    const page = (title) =>
      landing(title, { concepts: ["Information systems &rarr; Information retrieval"] });
    const bare = (title) => page(title).replace('<meta charset="utf-8">', "");
    const html = (type, body, more = {}) => status(200, { "content-type": type, ...more }, body);
    const site = await serve({
      "/": links("1", "2", "3", "4", "5", "6"),
      "/1": html("text/html; charset=ISO-8859-1", Buffer.from(page("Café 1"), "latin1")),
      "/2": html("text/html", Buffer.from(bare("Café 2"), "latin1")),
      "/3": html("text/html", Buffer.from(`\uFEFF${bare("Café 3")}`, "utf16le")),
      "/4": html("text/plain", gzipSync(bare("Café 4")), { "content-encoding": "gzip" }),
      "/5": redirect(Buffer.from("/café").toString("latin1")),
      "/caf%C3%A9": page("Café 5"),
      "/6": html("text/html", deflateSync(bare("Café 6")), { "content-encoding": "deflate" }),
    });
    const { out, titles } = await run(site.url);
    assert.deepEqual(
      titles,
      range(6, (n) => `Café ${n}`),
    );
    assert.deepEqual((await run([], { out, offline: true })).titles, titles);
  });

  it("reads past any broken markup and any claim of an encoding", async () => {
    const scraps = [
      ...[
        "<",
        ">",
        "</",
        "<a href=",
        "<base href=//>",
        "<a href=http://[>",
        "<a href=%>",
        "&#xD800;",
      ],
      ...[
        "<h1>",
        "</h1>",
        "<svg>",
        "<![CDATA[",
        "<!--",
        "\0",
        "CCS Concepts:",
        " H.3.3",
        "Abstract",
        "<p>",
      ],
      ...["<OAI-PMH>", "</OAI-PMH>", "<record>", "<header>", "<metadata>", "%PDF-", landing("A")],
    ];
    const charsets = ["utf-8", "utf-16", "iso-2022-kr", "x-user-defined", "shift_jis", "nonsense"];
    const page = fc.tuple(fc.array(fc.constantFrom(...scraps)), fc.constantFrom(...charsets));
    const pages = fc.sample(page, { seed: 7, numRuns: 200 });
    const name = (at) => `/${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;
    const routes = pages.map(([parts, charset], at) => [
      name(at),
      status(200, { "content-type": `text/html; charset=${charset}` }, parts.join("")),
    ]);
    const site = await serve({
      "/": links(...routes.map(([path]) => path)),
      ...Object.fromEntries(routes),
    });
    const { out, titles } = await run(site.url);
    assert.ok(routes.every(([path]) => site.times(path) === 1));
    assert.deepEqual((await run([], { out, offline: true })).titles, titles);
  });

  describe("traps", () => {
    async function past(trap, options) {
      const site = await serve({ "/": links("trap/", "a"), "/a": landing("A"), "*": trap });
      const result = await run(site.url, { depth: 1000, ...options });
      assert.deepEqual([result.titles, result.stopped], [["A"], undefined]);
      return { ...result, site };
    }

    it("leaves an endless calendar", async () => {
      const { requests, why } = await past(calendar);
      assert.ok(requests < 60 && why["part of an endless series of pages"] > 0);
    });

    it("leaves a path that grows for ever", async () => {
      const { requests } = await past((response, url) =>
        answer(url.pathname + links("more/"), response),
      );
      assert.ok(requests < 10);
    });

    it("does not take many tables of contents for a trap", async () => {
      const site = await serve({
        "/": links(...range(70, (n) => `/volume/${n}`)),
        "*": (response, { pathname }) =>
          answer(
            pathname.startsWith("/volume") ? links(`/paper${pathname}`) : landing(pathname),
            response,
          ),
      });
      assert.equal((await run(site.url)).kept, 70);
    });

    for (const mark of ["?PHPSESSID=", ";jsessionid=", "?sid=", "?visitor="]) {
      it(`is not led round by ${mark}`, async () => {
        let visitors = 0;
        const fresh = (path) => `${path}${mark}a1b2c3d4e5f6a7b8${visitors++}`;
        const site = await serve({
          "*": (response, { pathname }) => {
            const navigation = `<a href="${fresh("/")}">Home</a><a href="${fresh("/a")}">A</a>`;
            answer((pathname.startsWith("/a") ? landing("A") : "") + navigation, response);
          },
        });
        const { titles, requests } = await run(site.url, { depth: 1000 });
        assert.deepEqual(titles, ["A"]);
        assert.ok(requests < 10, `${requests} requests`);
      });
    }

    it("follows a redirect that only adds a session id", async () => {
      const site = await serve({
        "/": redirect("/?PHPSESSID=1"),
        "/?PHPSESSID=1": links("a"),
        "/a": landing("A"),
      });
      assert.deepEqual((await run(site.url)).titles, ["A"]);
    });

    it("takes a conference's numbered sessions for pages of their own", async () => {
      const site = await serve({
        "/": links("?session=1", "?session=2"),
        ...{ "/?session=1": landing("A"), "/?session=2": landing("B") },
      });
      assert.deepEqual((await run(site.url)).titles, ["A", "B"]);
    });

    const bomb = status(200, { "content-encoding": "gzip" }, gzipSync(Buffer.alloc(2 ** 24)));
    const trickle = (response) => {
      stalled(response);
      const drip = setInterval(() => response.write("."), 20);
      response.on("close", () => clearInterval(drip));
    };
    for (const [name, trap, reason, options] of [
      [
        "a redirect loop",
        (r, url) => redirect(url.search ? "/trap/" : "?again")(r),
        "redirect loop",
      ],
      ["endless redirects", (r, url) => redirect(`${url.pathname}x`)(r), "redirect loop"],
      ["an endless body", endless, "larger than --max-size"],
      ["a body that unpacks to a huge one", bomb, "larger than --max-size"],
      ["a stalled body", stalled, "stalled", { timeout: 1 }],
      ["a body that trickles", trickle, "stalled", { timeout: 1 }],
      ["a body that breaks off", brokenOff, "incomplete response"],
      ["a dropped connection", (response) => response.destroy(), "no answer"],
      ["a server that says nothing", () => {}, "no answer", { timeout: 1 }],
      ["a film", status(200, { "content-type": "video/mp4" }, "..."), "not a page or a PDF"],
      ["a page of open tags", "<div>".repeat(500_000), "nested too deeply"],
    ]) {
      it(`survives ${name}`, async () => {
        assert.deepEqual((await past(trap, options)).why, { [reason]: 1 });
      });
    }
  });
});
