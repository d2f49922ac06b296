import { BarChart, LineChart } from "echarts/charts";
import { GridComponent, LegendPlainComponent } from "echarts/components";
import { init, use, type EChartsCoreOption } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { Html, html } from "./html.ts";

use([BarChart, LineChart, GridComponent, LegendPlainComponent, SVGRenderer]);

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#000000"];

function figure(caption: string, width: number, height: number, option: EChartsCoreOption): Html {
  const chart = init(null, null, { renderer: "svg", ssr: true, width, height });
  chart.setOption({ animation: false, color: COLOURS, legend: { top: 4, itemGap: 28 }, ...option });
  const svg = new Html(chart.renderToSVGString());
  chart.dispose();
  return html`<figure>
    <figcaption>${caption}</figcaption>
    ${svg}
  </figure>`;
}

export interface Bars {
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
  return figure(caption, 820, 80 + categories.length * (series.length * 14 + 12), {
    grid: { left: 270, right: 50, top: 44, bottom: 30 },
    xAxis: { type: "value", minInterval: counts ? 1 : undefined },
    yAxis: {
      type: "category",
      data: categories,
      inverse: true,
      axisLabel: { interval: 0, width: 255, overflow: "truncate" },
    },
    series: series.map(({ name, values }) => ({
      type: "bar",
      name,
      data: values,
      label: { show: true, position: "right", fontSize: 11 },
    })),
  });
}

export interface Line {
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
  return figure(caption, 560, 420, {
    grid: { left: 60, right: 24, top: 60, bottom: 50 },
    xAxis: { type: "value", name: axes.x, nameLocation: "middle", nameGap: 30 },
    yAxis: { type: "value", name: axes.y, nameLocation: "middle", nameGap: 42 },
    series: lines.map(({ name, points, dashed }) => ({
      type: "line",
      name,
      data: points,
      ...(dashed && { color: "#9aa5b1", symbol: "none", lineStyle: { type: "dashed" } }),
    })),
  });
}
