import assert from "node:assert/strict";
import { RateLimiter } from "../../server/src/collect/web/rate-limiter.ts";
import { landing, links } from "./pages.ts";
import { fakeClock, run } from "./run.ts";
import { closeServers, inTurn, redirect, robots, serve, status } from "./servers.ts";

const siteWith = (routes) =>
  serve({ "/": links("a", "b"), "/a": landing("A"), "/b": landing("B"), ...routes });

describe("the pace", () => {
  afterEach(closeServers);

  it("is a request in three seconds, but on loopback", () => {
    const pause = (host) => {
      const pace = new RateLimiter(new URL(`http://${host}/`), undefined, fakeClock());
      pace.answered();
      return pace.wait();
    };
    assert.deepEqual(["example.org", "127.0.0.1.example.org"].map(pause), [3, 3]);
    assert.deepEqual(["localhost:8000", "127.0.0.1", "[::1]"].map(pause), [0, 0, 0]);
  });

  it("parts every two requests to a host, and grows with each failure", async () => {
    const site = await siteWith({ "/b": inTurn(status(500), status(502), landing("B")) });
    const { slept, titles } = await run(site.url, { delay: 3 });
    assert.deepEqual(
      [slept, titles],
      [
        [3, 3, 3, 6, 12],
        ["A", "B"],
      ],
    );
  });

  it("slows to a Crawl-delay", async () => {
    const site = await siteWith({ "/robots.txt": robots("User-agent: *\nCrawl-delay: 15") });
    assert.deepEqual((await run(site.url, { delay: 3 })).slept, [15, 15, 15]);
  });

  it("reads a Retry-After date by the server's clock", async () => {
    const headers = {
      date: "Mon, 01 Jan 2024 10:00:00 GMT",
      "retry-after": "Mon, 01 Jan 2024 10:02:00 GMT",
    };
    const site = await siteWith({ "/a": inTurn(status(429, headers), landing("A")) });
    assert.deepEqual((await run(site.url)).slept, [120]);
  });

  it("leaves a site alone that asks for a day's pause", async () => {
    const site = await siteWith({ "/a": status(503, { "retry-after": 86_400 }) });
    const { why } = await run(site.url);
    assert.deepEqual(
      [why, site.asked.at(-1)],
      [{ "the site asks for a pause of over an hour": 2 }, "/a"],
    );
  });

  it("leaves a site alone that turns every request away", async () => {
    const site = await serve({ "/": links(..."abcdefgh"), "*": status(429) });
    assert.deepEqual((await run(site.url)).why, {
      "HTTP 429": 5,
      "the site has stopped answering": 3,
    });
  });

  it("names the product, and the user if they wish", async () => {
    const site = await siteWith({});
    await run(site.url, { contact: "me@example.org" });
    for (const headers of site.headers) {
      assert.match(headers["user-agent"], /^ccs-lens\/\d/);
      assert.equal(headers.from, "me@example.org");
    }
  });
});

describe("robots.txt", () => {
  afterEach(closeServers);

  for (const [name, route, titles] of [
    ["forbids paths", robots("User-agent: *\nDisallow: /b"), ["A"]],
    [
      "speaks to us first",
      robots("User-agent: *\nDisallow: /\n\nUser-agent: CCS-Lens\nDisallow: /a"),
      ["B"],
    ],
    [
      "lets the longest match win",
      robots("User-agent: *\nDisallow: /\nAllow: /$\nAllow: /a"),
      ["A"],
    ],
    ["may have a BOM, CRs and escapes", robots("\uFEFFUser-agent: *\rDisallow: /%62"), ["A"]],
    ...["Sitemap: /map.xml", "Host: example.org", "Allow-Training: no"].map((line) => [
      `keeps a group together across "${line}"`,
      robots(`User-agent: ccs-lens\n${line}\nUser-agent: other\nDisallow: /b`),
      ["A"],
    ]),
    [
      "starts a new group after a Crawl-delay",
      robots("User-agent: *\nCrawl-delay: 1\nUser-agent: other\nDisallow: /"),
      ["A", "B"],
    ],
    ["is followed through redirects", redirect("/rules"), ["B"]],
    ["forbids nothing if it is refused", status(403), ["A", "B"]],
    ["forbids nothing if it redirects for ever", redirect("/robots.txt"), ["A", "B"]],
    ["forbids everything while the server fails", status(500), []],
  ]) {
    it(name, async () => {
      const site = await siteWith({
        "/robots.txt": route,
        "/rules": robots("User-agent: *\nDisallow: /a"),
      });
      assert.deepEqual((await run(site.url)).titles, titles);
      assert.equal(site.times("/a") + site.times("/b"), titles.length);
    });
  }

  it("also holds for a seed and for where a redirect leads", async () => {
    const site = await siteWith({
      "/robots.txt": robots("User-agent: *\nDisallow: /b"),
      "/a": redirect("/b"),
    });
    const { failedSeeds, skipped } = await run([site.url, `${site.url}/b/seed`]);
    assert.deepEqual([failedSeeds, skipped], [["disallowed by robots.txt"], 2]);
    assert.deepEqual(site.asked, ["/robots.txt", "/", "/a"]);
  });

  it("is not sought on another host, and the site is then left alone", async () => {
    const other = await serve({});
    const site = await siteWith({ "/robots.txt": redirect(`${other.url}/robots.txt`) });
    assert.deepEqual((await run(site.url)).failedSeeds, ["robots.txt cannot be fetched"]);
    assert.deepEqual([other.asked, site.asked], [[], ["/robots.txt"]]);
  });

  it("is read again after a day", async () => {
    const pages = Array.from({ length: 30 }, (_, at) => `p${at}`);
    const site = await serve({ "/": links(...pages) });
    await run(site.url, { delay: 3600 });
    assert.equal(site.times("/robots.txt"), 2);
  });
});
