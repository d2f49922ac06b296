// Usage: node fuzz/run.js TARGET [SECONDS | INPUT]. See docs/fuzzing.md.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, parse, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const JAZZER = "@jazzer.js/core@4.0.0";
const TARGETS = join(import.meta.dirname, "targets");

const [name, limit = "600"] = process.argv.slice(2);
const names = readdirSync(TARGETS).map((file) => parse(file).name);
if (!names.includes(name)) {
  console.error(`Name a target: ${names.join(", ")}`);
  process.exit(2);
}

// Jazzer instruments CommonJS as it is required, and leaves packages alone.
const folder = join(import.meta.dirname, "../.cache/fuzz", name);
const bundle = join(folder, "target.cjs");
await build({
  entryPoints: [join(TARGETS, `${name}.ts`)],
  outfile: bundle,
  bundle: true,
  platform: "node",
  packages: "external",
  alias: { "@zip.js/zip.js/lib/zip-core-native.js": "@zip.js/zip.js/index-native.cjs" },
  define: { "import.meta.url": JSON.stringify(pathToFileURL(bundle).href) },
});

const corpus = join(folder, "corpus");
mkdirSync(corpus, { recursive: true });
const { seeds, words = [] } = createRequire(import.meta.url)(bundle);
for (const [at, seed] of (await seeds()).entries()) writeFileSync(join(corpus, `seed-${at}`), seed);
const quoted = (word) => `"${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}"\n`;
writeFileSync(join(folder, "words"), ["\n", ...words].map(quoted).join(""));

const input = existsSync(limit) ? resolve(limit) : corpus;
const seconds = input === corpus ? limit : "0";
const { status } = spawnSync(
  "npx",
  [
    ...["--yes", `--package=${JAZZER}`, "jazzer", bundle, input],
    ...["--timeout=10000", "--disable_bug_detectors=.*"],
    ...["--", `-max_total_time=${seconds}`, "-dict=words", "-print_final_stats=1"],
  ],
  { cwd: folder, stdio: "inherit" },
);
process.exit(status ?? 1);
