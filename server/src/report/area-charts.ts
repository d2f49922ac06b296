import { barChart } from "./charts.ts";
import { html, type Content } from "./html.ts";
import type { Review } from "./review.ts";

const SCHEME_NAMES = { ccs2012: "2012", ccs1998: "1998" } as const;

/** A paper counts once in each area in which it has a concept. */
function areaChart(reviews: readonly Review[], scheme: keyof typeof SCHEME_NAMES): Content {
  const counts = new Map<string, { declared: number; suggested: number }>();
  for (const review of reviews) {
    for (const side of ["declared", "suggested"] as const) {
      const concepts = review[side].filter((it) => it.scheme === scheme && !it.unknown);
      for (const area of new Set(concepts.map((concept) => concept.area))) {
        const count = counts.get(area) ?? { declared: 0, suggested: 0 };
        counts.set(area, { ...count, [side]: count[side] + 1 });
      }
    }
  }
  if (counts.size === 0) return undefined;
  const areas = [...counts].sort(
    ([, a], [, b]) => b.declared - a.declared || b.suggested - a.suggested,
  );
  return barChart(
    `Papers by area of the ${SCHEME_NAMES[scheme]} scheme`,
    areas.map(([area]) => area),
    [
      { name: "Declared", values: areas.map(([, { declared }]) => declared) },
      { name: "Suggested", values: areas.map(([, { suggested }]) => suggested) },
    ],
  );
}

export function areaCharts(reviews: readonly Review[]): Content {
  const charts = [areaChart(reviews, "ccs2012"), areaChart(reviews, "ccs1998")];
  return charts.some(Boolean) ? [html`<h2>Areas</h2>`, charts] : undefined;
}
