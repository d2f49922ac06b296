import { InputError } from "../../input-error.ts";

/** The parts that a method's name asks for, one of each kind. docs/methods.md has the grammar. */
export type MethodSpec = {
  readonly [Kind in keyof typeof PARTS]?: {
    readonly name: keyof (typeof PARTS)[Kind];
    readonly value: number;
  };
};

/** Each part by kind, with the value that it has unless `=N` follows. 0 means that it takes none. */
const PARTS = {
  strategy: { br: 0, lp: 0, path: 0, mlknn: 10 },
  learner: { svm: 1, nb: 0, knn: 5, "c4.5": 0, rocchio: 0 },
  selection: { ig: 1000, chi2: 1000, df: 1000 },
  scope: { global: 0, local: 0 },
  times: { "min-count": 3 },
  texts: { "min-papers": 3 },
  samples: { whole: 0, short: 0 },
  balance: { unbalanced: 0, balanced: 0 },
};

const PRESETS = new Map([
  ["santos", "lp+svm+ig=1000"],
  ["langie", "path+knn=7+min-papers=3"],
  ["question-domain", "path+nb+short+balanced+min-count=1"],
]);

const MAX_NEIGHBOURS = 1000;

function read(words: readonly string[], fail: (why: string) => never): MethodSpec {
  const spec: Record<string, { name: string; value: number }> = {};
  for (const word of words) {
    const [, name = "", written] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const [kind, parts]: [string, Record<string, number>] =
      Object.entries(PARTS).find(([, names]) => Object.hasOwn(names, name)) ?? fail(unknown(name));
    const value = written === undefined ? parts[name]! : Number(written);
    if (written !== undefined) {
      if (parts[name] === 0) fail(`${name} takes no value.`);
      if (!(value > 0 && Number.isFinite(value))) fail(`${name} needs a number above 0.`);
      if (name !== "svm" && !Number.isInteger(value)) fail(`${name} needs a whole number.`);
      if (name.endsWith("knn") && value > MAX_NEIGHBOURS) {
        fail(`${name} takes at most ${MAX_NEIGHBOURS} neighbours.`);
      }
    }
    if (spec[kind]) fail(`choose either ${spec[kind].name} or ${name}.`);
    spec[kind] = { name, value };
  }
  return spec;
}

function unknown(name: string): string {
  const parts = Object.values(PARTS).flatMap(Object.keys);
  return `"${name}" is not a known part. Use default, a preset (${[...PRESETS.keys()].join(", ")}), or parts joined by "+" (${parts.join(", ")}).`;
}

/** Reads a name such as `br+knn=5+chi2=500+local`. It may start with a preset, which the other parts override. */
export function parseMethod(method: string): MethodSpec {
  const fail = (why: string): never => {
    throw new InputError(`There is no method "${method}": ${why}`);
  };
  const words = method.toLowerCase().replace(/\s/g, "").split("+");
  const preset = PRESETS.get(words[0]!);
  const own = read(words.slice(preset ? 1 : 0), fail);
  const spec = { ...read(preset?.split("+") ?? [], fail), ...own };
  if (spec.strategy?.name === "mlknn" && own.learner) fail("mlknn takes no learner.");
  if (spec.scope && !spec.selection) fail(`${spec.scope.name} needs ig, chi2 or df.`);
  return spec;
}

/** What `evaluate --method all` compares with the default: Santos's grid, and the other two presets. */
export const PUBLISHED_METHODS = [
  ...["br", "lp"].flatMap((strategy) =>
    ["svm", "nb", "knn=1", "knn=5", "c4.5", "rocchio"].map((cls) => `${strategy}+${cls}+ig=1000`),
  ),
  ...[1, 5, 10, 30].map((k) => `mlknn=${k}+ig=1000`),
  "langie",
  "question-domain",
];
