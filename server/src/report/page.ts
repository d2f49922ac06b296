import { sha256 } from "@noble/hashes/sha2.js";
import { Html, html, type Content } from "./html.ts";

const STYLE = `
:root { --paper: #fff; --text: #1f2933; --quiet: #5c6975; --line: #dde3e9; --shade: #f1f4f7;
  --link: #1d5fa8; --error: #b3261e; --warning: #8a5300; --good: #1b6e3c; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #15191e; --text: #e3e8ee; --quiet: #a0acb8; --line: #333c46;
    --shade: #20262d; --link: #85b8f5; --error: #ff9b93; --warning: #f0bb5e; --good: #7bd39a; }
  svg path[fill="none"][stroke="#dbdee4"] { stroke: var(--line); }
}
body { max-width: 82rem; margin: 2.5rem auto; padding: 0 1.5rem; color: var(--text); background: var(--paper);
  font: 15px/1.45 system-ui, sans-serif; }
[hidden] { display: none !important; }
h1 { font-size: 1.7rem; margin-bottom: .3rem; }
h2 { font-size: 1.2rem; margin-top: 2.2rem; break-after: avoid; }
p { max-width: 52rem; }
a { color: var(--link); }
code { font: 13px ui-monospace, monospace; }
table { border-collapse: collapse; margin: 1rem 0; }
th, td { padding: .5rem .75rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line); }
th { position: sticky; top: 0; background: var(--shade); }
td { overflow-wrap: anywhere; }
tr, figure { break-inside: avoid; }
figure { display: inline-block; max-width: 100%; margin: 1rem 1rem 1rem 0; vertical-align: top; }
figcaption { font-weight: 600; }
svg { max-width: 100%; height: auto; }
svg text { fill: var(--text); stroke: none; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin: .3rem 0; padding: 0; list-style: none; font-size: 13px; }
.legend li::before { content: "■ "; color: var(--key); }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.quiet, .information, .hint, .silenced { color: var(--quiet); }
.error { color: var(--error); }
.warning { color: var(--warning); }
.good { color: var(--good); }
@media print { body { margin: 0; padding: 0; font-size: 10pt; } }
`;

/** Our own code for a page. Neither may hold any text of a paper's. */
interface Extras {
  readonly style?: string;
  readonly script?: string;
}

const hashOf = (script: string): string =>
  btoa(String.fromCharCode(...sha256(new TextEncoder().encode(script))));

/** One file that needs no other. Its policy forbids every request, and every script but `script`. */
export function page(title: string, body: Content, { style = "", script }: Extras = {}): string {
  const scripts = script ? `; script-src 'sha256-${hashOf(script)}'` : "";
  const policy = `default-src 'none'; base-uri 'none'; style-src 'unsafe-inline'${scripts}`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${new Html(policy)}" />
        <title>${title}</title>
        ${new Html(`<style>${STYLE}${style}</style>`)}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
        ${script && new Html(`<script>${script}</script>`)}
      </body>
    </html>`.markup;
}
