import { once } from "node:events";
import { createServer } from "node:http";

const running = [];

/**
 * A loopback server. A route is a page's HTML, a PDF's bytes, or a function of the response and the
 * URL; it is found by path and query, then by path, then as `*`. `asked` lists what was requested.
 */
export async function serve(routes) {
  const asked = [];
  const headers = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    asked.push(request.url);
    headers.push(request.headers);
    const fallback = url.pathname === "/robots.txt" ? undefined : routes["*"];
    const route = routes[request.url] ?? routes[url.pathname] ?? fallback ?? status(404);
    answer(route, response, url);
  });
  running.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const times = (path) => asked.filter((each) => each === path).length;
  return { url: `http://127.0.0.1:${server.address().port}`, routes, asked, headers, times };
}

export function closeServers() {
  for (const server of running.splice(0)) server.close().closeAllConnections();
}

export function answer(route, response, url) {
  if (typeof route === "function") return route(response, url);
  const type = typeof route === "string" ? "text/html" : "application/pdf";
  response.writeHead(200, { "content-type": type }).end(route);
}

export const status =
  (code, headers = {}, body = "") =>
  (response) =>
    response.writeHead(code, headers).end(body);

export const redirect = (location) => status(302, { location });

export const robots = (text) => status(200, { "content-type": "text/plain" }, text);

/** Answers with each route in turn, and stays with the last. */
export const inTurn =
  (...routes) =>
  (response, url) =>
    answer(routes.length > 1 ? routes.shift() : routes[0], response, url);

export const stalled = (response) =>
  response.writeHead(200, { "content-type": "text/html" }).write("<html><p>Loading");

export const brokenOff = (response) =>
  response
    .writeHead(200, { "content-type": "text/html", "content-length": 5000 })
    .write("<html><p>Half", () => response.destroy());

export function endless(response) {
  response.writeHead(200, { "content-type": "text/html" });
  const pour = () => response.write(Buffer.alloc(65536, "x"));
  response.on("drain", pour);
  while (pour());
}

export function calendar(response, url) {
  const month = Number(url.searchParams.get("month"));
  const page = `<h1>Month ${month}</h1><a rel="next" href="?month=${month + 1}">Next</a>`;
  answer(`${page}<a href="?month=${month - 1}">Previous</a>`, response, url);
}
