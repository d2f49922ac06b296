import { BarChart, LineChart } from "echarts/charts";
import { GridComponent } from "echarts/components";
import { init, use, type EChartsCoreOption } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { Html, html } from "./html.ts";

use([BarChart, LineChart, GridComponent, SVGRenderer]);

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];
const GREY = "#9aa5b1";

/** The legend is the page's own text, because the chart can only guess how wide a name will be. */
function figure(
  caption: string,
  [width, height]: readonly [number, number],
  option: EChartsCoreOption,
  series: readonly { readonly name: string; readonly color?: string }[],
): Html {
  const coloured = series.map((one, at) => ({ color: COLOURS[at % COLOURS.length], ...one }));
  const chart = init(null, null, { renderer: "svg", ssr: true, width, height });
  chart.setOption({ ...option, animation: false, series: coloured });
  const svg = new Html(chart.renderToSVGString());
  chart.dispose();
  const keys = coloured.map(({ name, color }) => html`<li style="--key: ${color}">${name}</li>`);
  return html`<figure style="width: ${width}px">
    <figcaption>${caption}</figcaption>
    <ul class="legend">
      ${keys}
    </ul>
    ${svg}
  </figure>`;
}

interface Bars {
  readonly name: string;
  /** One for each category. Each is printed as it is, so round it first. */
  readonly values: readonly number[];
}

/** Horizontal bars: a group for each category, and in it a bar for each series. */
export function barChart(
  caption: string,
  categories: readonly string[],
  series: readonly Bars[],
): Html {
  const counts = series.every(({ values }) => values.every(Number.isInteger));
  const height = 44 + categories.length * (series.length * 14 + 12);
  const frame = {
    grid: { left: 310, right: 50, top: 8, bottom: 30 },
    xAxis: { type: "value", minInterval: counts ? 1 : undefined },
    yAxis: {
      type: "category",
      data: categories,
      inverse: true,
      axisLabel: { interval: 0, width: 235, overflow: "truncate" },
    },
  };
  const bars = series.map(({ name, values }) => ({
    type: "bar",
    name,
    data: values,
    label: { show: true, position: "right", fontSize: 11 },
  }));
  return figure(caption, [860, height], frame, bars);
}

interface Line {
  readonly name: string;
  readonly points: readonly (readonly [x: number, y: number])[];
  /** For a line of reference, such as perfect calibration. */
  readonly dashed?: boolean;
}

export function lineChart(
  caption: string,
  axes: { x: string; y: string },
  lines: readonly Line[],
): Html {
  const frame = {
    grid: { left: 60, right: 24, top: 16, bottom: 50 },
    xAxis: { type: "value", name: axes.x, nameLocation: "middle", nameGap: 30 },
    yAxis: { type: "value", name: axes.y, nameLocation: "middle", nameGap: 42 },
  };
  const series = lines.map(({ name, points, dashed }) => ({
    type: "line",
    name,
    data: points,
    ...(dashed && { color: GREY, symbol: "none", lineStyle: { type: "dashed" } }),
  }));
  return figure(caption, [560, 380], frame, series);
}
