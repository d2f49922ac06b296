/** Session and tracking parameters, which do not change the page. */
const TRACKING =
  /^(?:(?:j|php|asp|asp\.net_)?sess(?:ion)?_?id\w*|cfid|cftoken|utm_\w+|[fg]b?clid)$/i;
/** Session ids only if the value is long: `sid=12` may name a conference session or a story. */
const MAYBE_SESSION = /^(?:s|sid|sess|session|session_?id)$/i;
const TOKEN = /^[\w-]{16,}$/;
const SESSION_IN_PATH = /;(?:jsessionid|phpsessid|sid)=[^/]*|\/\(S\(\w+\)\)/gi;
const ASSET =
  /\.(?:7z|avi|bib|bz2|css|csv|dmg|docx?|eps|exe|gif|gz|ico|ics|iso|jar|jpe?g|js|json|key|m4[av]|mkv|mov|mp[34]|od[pst]|png|pptx?|ps|rar|ris|rss|svg|tar|tex|tgz|tiff?|ttf|txt|wav|fetcher[mp]|woff2?|xlsx?|xz|zip)$/i;
const MAX_URL_LENGTH = 2000;
const MAX_REPEATS = 3;

function isTracking([name, value]: [string, string]): boolean {
  return MAYBE_SESSION.test(name) ? TOKEN.test(value) && /\d/.test(value) : TRACKING.test(name);
}

/** The same for all the addresses of one page: with any session id, fragment or parameter order. */
export function pageKey(url: URL): string {
  const query = new URLSearchParams([...url.searchParams].filter((pair) => !isTracking(pair)));
  query.sort();
  const path = url.pathname.replace(SESSION_IN_PATH, "");
  return url.origin + path + (query.size > 0 ? `?${query.toString()}` : "");
}

/** The same for the pages of one template: a calendar's months, a volume's papers. */
export function patternOf(url: URL): string {
  const steps = url.pathname.split("/").map((step) => (/\d/.test(step) ? "*" : step));
  const names = [...new Set(url.searchParams.keys())].sort();
  return `${url.host}${steps.join("/")}${looksLikePdf(url) ? ".pdf" : ""}?${names.join("&")}`;
}

export function looksLikePdf(url: URL): boolean {
  return /\.pdf$/i.test(url.pathname);
}

/** An image, a script, a package or a similar file, judged by its extension. */
export function isAsset(url: URL): boolean {
  return ASSET.test(url.pathname);
}

/** A relative link on a page that answers at any path makes `/a/b/a/b/a/b/...`. */
export function isRepeatingPath(url: URL): boolean {
  if (url.href.length > MAX_URL_LENGTH) return true;
  const steps = url.pathname.split("/").filter((step) => !/^\d*$/.test(step));
  return steps.sort().some((step, at) => step === steps[at + MAX_REPEATS]);
}
