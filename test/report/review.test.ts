import assert from "node:assert/strict";
import { barChart } from "../../server/src/report/charts.ts";
import { html } from "../../server/src/report/html.ts";
import { acmart } from "../cli/papers.ts";
import { run } from "../support/service.ts";

const reviewOf = async (ccs) => (await run("check", { "a.tex": acmart({ ccs }) })).results[0];

describe("a review", () => {
  it("shortens an endless line around its finding", async () => {
    const padding = "x ".repeat(5000);
    const { findings } = await reviewOf(
      `${padding}\\ccsdesc[7]{Software and its engineering~Compilers}${padding}`,
    );
    const { column, excerpt } = findings.find(({ code }) => code === "bad-weight");
    assert.equal(column, 10_010);
    assert.match(excerpt.join("|"), /^….{51}\\ccsdesc\[\|7\|\].{58}…$/);
  });
});

describe("a page's parts", () => {
  it("keep text as text, in elements, attributes and charts", () => {
    const text = `"'<b>&`;
    const escaped = "&#34;&#39;&#60;b&#62;&#38;";
    assert.equal(
      html`<i title="${text}">${[text, html`<br />`]}</i>`.markup,
      `<i title="${escaped}">${escaped}<br /></i>`,
    );
    assert.doesNotMatch(barChart(text, [text], [{ name: text, values: [1] }]).markup, /<b>/);
  });

  it("give a chart's legend as text that can wrap, in the colours of its bars", () => {
    const series = ["br+knn=5+chi2=500+local", "santos"].map((name) => ({ name, values: [1] }));
    const { markup } = barChart("F", ["Level 1"], series);
    const keys = [...markup.matchAll(/<li style="--key: (#\w+)">(.*?)<\/li>/g)];
    assert.deepEqual(
      keys.map(([, , name]) => name),
      series.map(({ name }) => name),
    );
    for (const [, colour] of keys) assert.ok(markup.includes(`fill="${colour}"`));
  });
});
