import { build } from "esbuild";
import { rm } from "node:fs/promises";
import { glob } from "tinyglobby";

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: [
    { in: "server/src/cli/main.ts", out: "cli" },
    ...(await glob("server/src/**/*.worker.ts")),
  ],
  entryNames: "[name]",
  bundle: true,
  platform: "node",
  target: "node20",
  outdir: "dist",
  logLevel: "warning",
  format: "esm",
  // Each dynamic import becomes a file, so a command loads only the libraries that it uses.
  splitting: true,
  mainFields: ["module", "main"],
  // Bundled CommonJS libraries require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
