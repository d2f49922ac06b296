import { build } from "esbuild";
import { copyFile, rm, writeFile } from "node:fs/promises";
import { glob } from "tinyglobby";
import { noticesOf } from "./notices.js";

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
  mainFields: ["module", "main"],
  metafile: true,
  sourcemap: process.argv.includes("--sourcemap"),
  // Node keeps a script's text in memory. Names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  lineLimit: 200,
};

/** The client knows the formats by name, and never loads their readers. */
const withoutLazyCode = {
  name: "without-lazy-code",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\.ts$/ }, ({ kind }) => ({ external: kind === "dynamic-import" })),
};

await rm("dist", { recursive: true, force: true });
const bundles = await Promise.all([
  build({
    ...common,
    entryPoints: [
      { in: "server/src/cli/main.ts", out: "cli" },
      ...(await glob("server/src/**/*.{worker,process}.ts")),
    ],
    entryNames: "[name]",
    outdir: "dist",
    format: "esm",
    // Each dynamic import becomes a file, so a command loads only the libraries that it uses.
    splitting: true,
    // Bundled CommonJS libraries require Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  build({
    ...common,
    entryPoints: ["client/src/extension.ts"],
    outfile: "dist/extension.cjs",
    format: "cjs",
    external: ["vscode"],
    plugins: [withoutLazyCode],
  }),
]);
await copyFile(new URL(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm")), "dist/pdfium.wasm");
await writeFile("dist/third-party-notices.txt", await noticesOf(bundles));
