/** Builds the page into web/dist. docs/web.md says why each file is a classic script. */
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { glob } from "tinyglobby";
import { noticesOf } from "../notices.js";

const OUT = "web/dist";
/** The progress bar moves once a part. */
const PART_BYTES = 2 ** 18;

const common = { bundle: true, minify: true, target: "es2023", metafile: true, outdir: OUT };

/** A hash in each name keeps a browser's cache from mixing two builds. */
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 8);

/** Writes a file as scripts that each carry a part of it, for web/src/host/assets.ts. */
async function writeAsset(name, content) {
  const packed = gzipSync(content, { level: 9 });
  const [prefix, parts] = [`assets/${name}.${hashOf(content)}`, []];
  for (let at = 0; at < packed.length; at += PART_BYTES) {
    const path = `${prefix}.${parts.length}.js`;
    const base64 = packed.toString("base64", at, at + PART_BYTES);
    await writeFile(`${OUT}/${path}`, `document.currentScript.base64="${base64}"`);
    parts.push(path);
  }
  return [name, { parts, bytes: packed.length }];
}

/** The even bytes, then the odd ones. A model's 16-bit numbers then compress far better. */
const shuffled = (bytes) =>
  Buffer.concat([0, 1].map((parity) => bytes.filter((_, at) => at % 2 === parity)));

await rm(OUT, { recursive: true, force: true });
await mkdir(`${OUT}/assets`, { recursive: true });

const entryPoints = await glob("web/src/worker/*.worker.ts");
const workers = await build({
  ...common,
  entryPoints,
  write: false,
  // PDFium works out an address for its code from this, though it is given the bytes.
  define: { "import.meta.url": '"page:/"' },
});
const pdfium = fileURLToPath(import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"));
const data = [...(await glob("models/*.{json,model,bin}")), pdfium];
const assets = await Promise.all([
  ...workers.outputFiles.map(({ path, contents }) => writeAsset(basename(path, ".js"), contents)),
  ...data.map(async (path) => {
    const bytes = await readFile(path);
    return writeAsset(basename(path), path.endsWith(".model") ? shuffled(bytes) : bytes);
  }),
]);

const page = await build({
  ...common,
  entryPoints: { page: "web/src/main.tsx" },
  define: { ASSETS: JSON.stringify(Object.fromEntries(assets)) },
});
let html = await readFile("web/index.html", "utf8");
for (const name of ["page.js", "page.css"])
  html = html.replace(name, `${name}?${hashOf(await readFile(`${OUT}/${name}`))}`);
await writeFile(`${OUT}/index.html`, html);
await copyFile("web/icon.svg", `${OUT}/icon.svg`);

const notices = await Promise.all(["NOTICE", "LICENSE"].map((name) => readFile(name, "utf8")));
await writeFile(`${OUT}/notices.txt`, [...notices, await noticesOf([page, workers])].join("\n\n"));
