import { Html, html, type Content } from "./html.ts";

const STYLE = new Html(`
body { max-width: 82rem; margin: 2.5rem auto; padding: 0 1.5rem; color: #1f2933; background: #fff;
  font: 15px/1.45 system-ui, sans-serif; }
h1 { font-size: 1.7rem; margin-bottom: .3rem; }
h2 { font-size: 1.2rem; margin-top: 2.2rem; }
p { max-width: 52rem; }
a { color: #1d5fa8; }
code { font: 13px ui-monospace, monospace; }
table { border-collapse: collapse; margin: 1rem 0; }
th, td { padding: .5rem .75rem; text-align: left; vertical-align: top; border-bottom: 1px solid #dde3e9; }
th { position: sticky; top: 0; background: #f1f4f7; }
td { overflow-wrap: anywhere; }
td ul { margin: 0; padding: 0; list-style: none; }
td li + li { margin-top: .4rem; }
tr, figure { break-inside: avoid; }
figure { display: inline-block; max-width: 100%; margin: 1rem 1rem 1rem 0; vertical-align: top; }
figcaption { font-weight: 600; }
svg { max-width: 100%; height: auto; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.2rem; margin: .3rem 0; padding: 0; list-style: none; font-size: 13px; }
.legend li::before { content: "■ "; color: var(--key); }
.figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.wide table { width: 100%; table-layout: fixed; }
.quiet, .information, .hint, .silenced { color: #5c6975; }
.error { color: #b3261e; }
.warning { color: #8a5300; }
.good { color: #1b6e3c; }
`);

/** One file that needs no other. Its policy forbids scripts and every request. */
export function page(title: string, body: Content): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>${title}</title>
        <style>
          ${STYLE}
        </style>
      </head>
      <body>
        <h1>${title}</h1>
        ${body}
      </body>
    </html>`.markup;
}
