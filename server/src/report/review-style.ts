/** What the chair's report adds to the style of every page. */
export const REVIEW_STYLE = `
nav { display: flex; flex-wrap: wrap; gap: .6rem; margin: 1.2rem 0; }
nav > * { flex: 1 1 8rem; padding: .6rem .9rem; border: 1px solid var(--line); border-radius: 8px; color: var(--quiet); text-decoration: none; }
nav a { color: var(--text); }
nav a:hover { background: var(--shade); }
nav strong { display: block; font-size: 1.6rem; line-height: 1.2; }
nav .to-correct strong { color: var(--warning); }
nav .not-checked strong { color: var(--error); }
search { display: none; flex-wrap: wrap; align-items: center; gap: .6rem; }
input, button { padding: .35rem .7rem; border: 1px solid var(--quiet); border-radius: 6px; font: inherit; color: inherit; background: var(--paper); }
input { flex: 0 1 24rem; min-width: 0; }
button { display: none; float: right; cursor: pointer; }
button:hover { background: var(--shade); }
.scripted search { display: flex; }
.scripted button { display: block; }
article { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: .5rem 1.5rem; padding: 1rem 0; border-top: 1px solid var(--line); break-inside: avoid; }
[data-row] { overflow-wrap: anywhere; }
article h3 { margin: 0; font-size: 1rem; }
article h4 { margin: 0; font-size: .75rem; color: var(--quiet); text-transform: uppercase; letter-spacing: .04em; }
article ul, article p { margin: 0; padding: 0; list-style: none; }
article li + li { margin-top: .25rem; }
.findings, .message { grid-column: 1 / -1; }
.tag { padding: 0 .4rem; border: 1px solid; border-radius: 4px; font-size: .8rem; white-space: nowrap; }
summary { padding: .35rem 0; color: var(--link); cursor: pointer; }
pre { clear: both; margin: .5rem 0 0; padding: 1rem; border-radius: 8px; background: var(--shade); font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; }
@media screen and (max-width: 50rem) { article { grid-template-columns: minmax(0, 1fr); } }
@media print { .scripted search, .scripted button, .message:not(:has([open])) { display: none; } }
`;
