import { percent } from "../amounts.ts";
import { barChart } from "./charts.ts";
import { html, table, type Content, type Html } from "./html.ts";
import { page } from "./page.ts";
import { isProblem, withSilenced, type NamedConcept, type Review } from "./review.ts";

const SCHEME_NAMES = { ccs2012: "2012", ccs1998: "1998" } as const;

const list = (items: readonly Content[]): Html =>
  html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

const quiet = (text: string): Html => html`<span class="quiet">${text}</span>`;

/** A paper counts once in each area in which it has a concept. */
function areaChart(reviews: readonly Review[], scheme: keyof typeof SCHEME_NAMES): Content {
  const areasOf = (concepts: readonly NamedConcept[]): string[] =>
    concepts.filter((concept) => concept.scheme === scheme).map(({ area }) => area);
  const papersIn = (area: string, side: "declared" | "suggested"): number =>
    reviews.filter((review) => areasOf(review[side]).includes(area)).length;
  const named = reviews.flatMap((review) => areasOf([...review.declared, ...review.suggested]));
  const areas = [...new Set(named)].sort(
    (a, b) =>
      papersIn(b, "declared") - papersIn(a, "declared") ||
      papersIn(b, "suggested") - papersIn(a, "suggested"),
  );
  if (areas.length === 0) return undefined;
  return barChart(`Papers by area of the ${SCHEME_NAMES[scheme]} scheme`, areas, [
    { name: "Declared", values: areas.map((area) => papersIn(area, "declared")) },
    { name: "Suggested", values: areas.map((area) => papersIn(area, "suggested")) },
  ]);
}

function row(review: Review): Content[] {
  const { id, title, declared, suggested, abstention } = review;
  const agreed = (concept: NamedConcept, others: readonly NamedConcept[]): Content =>
    others.some((other) => other.id === concept.id)
      ? html`<span class="good">✓ ${concept.label}</span>`
      : concept.label;
  const suggestions = suggested.map(
    (concept) => html`${agreed(concept, declared)} ${quiet(percent(concept.probability))}`,
  );
  const remarks = withSilenced(review).map(
    ({ severity, code, message }) =>
      html`<code class="${severity}">${severity}: ${code}</code><br />${message}`,
  );
  return [
    html`<strong>${title || "Untitled"}</strong><br />${quiet(id)}`,
    declared.length > 0
      ? list(declared.map((concept) => agreed(concept, suggested)))
      : quiet("None"),
    suggested.length > 0 ? list(suggestions) : quiet(abstention ?? "None"),
    remarks.length > 0 ? list(remarks) : quiet("None"),
  ];
}

/** A chair's report. `unread` has one line for each file that could not be checked. */
export function reviewPage(reviews: readonly Review[], unread: readonly string[]): string {
  const count = (test: (review: Review) => boolean): number => reviews.filter(test).length;
  const totals = {
    "Papers checked": reviews.length,
    "With an error or a warning": count(({ findings }) => findings.some(isProblem)),
    "With no concepts": count(({ declared }) => declared.length === 0),
    "Files not checked": unread.length,
  };
  return page("CCS concepts of the papers", [
    table(Object.keys(totals), [Object.values(totals)]),
    unread.length > 0
      ? html`<h2>Not checked</h2>
          ${list(unread)}`
      : undefined,
    html`<h2>Areas</h2>`,
    areaChart(reviews, "ccs2012"),
    areaChart(reviews, "ccs1998"),
    html`<h2>Papers</h2>
      <p class="quiet">
        Errors and warnings are certain. Suggestions come from a model that reads the title,
        abstract and keywords. Each shows its probability. ✓ marks a concept that is both declared
        and suggested.
      </p>
      <div class="wide">
        ${table(["Paper", "Declared", "Suggested", "Findings"], reviews.map(row))}
      </div>`,
  ]);
}
