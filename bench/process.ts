import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { percentile } from "./row.ts";

export type Command = readonly string[];

export const ROOT = join(import.meta.dirname, "..");
export const CCS_LENS: Command = [process.execPath, join(ROOT, "dist/cli.js")];

/** What a whole process took, from its start to its exit. */
export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  /** The peak resident set. */
  readonly megabytes: number;
}

export interface Run extends Cost {
  readonly status: number | null;
  readonly output: string;
  readonly errors: string;
}

/** Runs a command under GNU time, however it ends. */
export function attempt(command: Command): Run {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(
    "time",
    ["--quiet", "--format=\n%U %S %M", ...command],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  const seconds = (performance.now() - start) / 1000;
  if (error) throw new Error("The benchmark needs GNU time.", { cause: error });
  const lines = stderr.trimEnd().split("\n");
  const [user = NaN, system = NaN, kilobytes = NaN] = (lines.pop() ?? "").split(" ").map(Number);
  const cost = { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024 };
  return { ...cost, status, output: stdout, errors: lines.join("\n").trim() };
}

/** A process that fails early would look fast, so a higher exit status stops the benchmark. */
export function run(command: Command, highestStatus = 0): Run {
  const result = attempt(command);
  if (result.status !== null && result.status <= highestStatus) return result;
  throw new Error(`${command.join(" ")} ended with status ${result.status}.\n${result.errors}`);
}

/** The median cost of each contender. They take turns, so that a busy spell slows them all. */
export function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Cost>,
): Record<Name, Cost> {
  const lanes = Object.entries<() => Cost>(contenders).map(([name, start]) => ({
    name,
    start,
    costs: [] as Cost[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { start, costs } of lanes) costs.push(start());
  }
  const medians = lanes.map(({ name, costs }) => [name, medianOf(costs)]);
  return Object.fromEntries(medians) as Record<Name, Cost>;
}

function medianOf(costs: readonly Cost[]): Cost {
  const median = (part: keyof Cost): number => {
    const values = costs.map((cost) => cost[part]);
    return percentile(values, 50);
  };
  return {
    seconds: median("seconds"),
    cpuSeconds: median("cpuSeconds"),
    megabytes: median("megabytes"),
  };
}

/** Checks that a run answered for every paper, with a line of JSON. */
export function answering(papers: number, result: Run): Run {
  const answers = result.output.match(/^\{/gm)?.length ?? 0;
  if (answers === papers) return result;
  throw new Error(`${papers} papers got ${answers} answers.\n${result.errors}`);
}
