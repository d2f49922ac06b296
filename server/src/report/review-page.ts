import { percent } from "../amounts.ts";
import { isProblem } from "../rules/finding.ts";
import { areaCharts } from "./area-charts.ts";
import { html, type Content, type Html } from "./html.ts";
import { authorsMessage } from "./message.ts";
import { page } from "./page.ts";
import { REVIEW_SCRIPT } from "./review-script.ts";
import { REVIEW_STYLE } from "./review-style.ts";
import { withSilenced, type NamedConcept, type Review } from "./review.ts";

/** A paper that declares nothing says this, so that the filter can find it. */
const NO_CONCEPTS = "No concepts declared";

const quiet = (text: string): Html => html`<span class="quiet">${text}</span>`;

const list = (items: readonly Content[], none: string): Html =>
  items.length > 0
    ? html`<ul>
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>`
    : html`<p>${quiet(none)}</p>`;

function conceptName(
  { id, label, unknown }: NamedConcept,
  others: readonly NamedConcept[],
): Content {
  if (unknown) return html`${label} <span class="tag error">unknown</span>`;
  return others.some((other) => other.id === id)
    ? html`<span class="good">✓ ${label}</span>`
    : label;
}

function findingsOf(review: Review): Content[] {
  return withSilenced(review).map(({ severity, code, message, file, line }) => {
    const place = review.origin === "source" ? `${file}:${line}` : "";
    return html`<span class="tag ${severity}">${severity}</span> ${message}
      ${quiet([code, place].filter(Boolean).join(" · "))}`;
  });
}

function paperRow(review: Review): Html {
  const { id, title, number, contact, pdf, declared, suggested, abstention } = review;
  const facts = [number && `Paper ${number}`, id !== number && id, pdf, contact].filter(Boolean);
  const suggestions = suggested.map(
    (concept) => html`${conceptName(concept, declared)} ${quiet(percent(concept.probability))}`,
  );
  const findings = findingsOf(review);
  // Prettier would put white space into the message.
  // prettier-ignore
  const message = html`<div class="message"><button type="button">Copy message</button><details><summary>Message to the authors</summary><pre>${authorsMessage(review)}</pre></details></div>`;
  return html`<article data-row>
    <header>
      <h3>${title || "Untitled"}</h3>
      ${quiet(facts.join(" · "))}
    </header>
    <div>
      <h4>Declared</h4>
      ${list(
        declared.map((concept) => conceptName(concept, suggested)),
        NO_CONCEPTS,
      )}
    </div>
    <div>
      <h4>Suggested</h4>
      ${list(suggestions, abstention ?? "None")}
    </div>
    ${findings.length > 0 ? [html`<div class="findings">${list(findings, "")}</div>`, message] : ""}
  </article>`;
}

function section(id: string, heading: string, rows: readonly Html[]): Content {
  if (rows.length === 0) return undefined;
  return html`<section id="${id}" data-rows>
    <h2>${heading}</h2>
    ${rows}
  </section>`;
}

/** A total, as a link to the rows that it counts. */
function total(label: string, count: number, target: string, filter = ""): Html {
  const text = html`<strong>${count}</strong> ${label}`;
  return count > 0
    ? html`<a href="#${target}" data-filter="${filter}" class="${target}">${text}</a>`
    : html`<span>${text}</span>`;
}

/** A chair's report. `unread` says, a line a file, what could not be checked. */
export function reviewPage(reviews: readonly Review[], unread: readonly string[]): string {
  const toCorrect = reviews.filter(({ findings }) => findings.some(isProblem));
  const others = reviews.filter(({ findings }) => !findings.some(isProblem));
  const undeclared = reviews.filter(({ declared }) => declared.length === 0);
  const body = html`<nav aria-label="Totals">
      ${total("Papers checked", reviews.length, "papers")}
      ${total("To correct", toCorrect.length, "to-correct")}
      ${total("Files not checked", unread.length, "not-checked")}
      ${total("Declaring no concept", undeclared.length, "papers", NO_CONCEPTS)}
      ${total("With no problem", others.length, "no-problem")}
    </nav>
    <p class="quiet">
      Errors and warnings are certain. Suggestions and other notes are a model's reading of the
      title, abstract and keywords. ✓ marks a concept that is both declared and suggested.
    </p>
    <div id="papers">
      <search>
        <label for="filter">Filter</label>
        <input id="filter" type="search" placeholder="A title, number, concept or finding" />
        <output id="shown" class="quiet"></output>
      </search>
      ${section("to-correct", "Papers to correct", toCorrect.map(paperRow))}
      ${section(
        "not-checked",
        "Not checked",
        unread.map((line) => html`<p data-row>${line}</p>`),
      )}
      ${section("no-problem", "Papers with no problem", others.map(paperRow))}
    </div>
    ${areaCharts(reviews)}`;
  return page("CCS concepts of the papers", body, { style: REVIEW_STYLE, script: REVIEW_SCRIPT });
}
