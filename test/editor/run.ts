/** Runs vscode/*.test.ts inside VS Code, on the VSIX. An argument picks tests by name. */
import { runTests, runVSCodeCommand } from "@vscode/test-electron";
import { build } from "esbuild";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { acmart, block, CRYPTOGRAPHY } from "../lsp/papers.ts";
import { folderWith } from "../support/command.ts";
import { labPapers, plainPapers } from "../support/corpus.ts";
import { until } from "../support/until.ts";
import { compile } from "../typeset/compile.ts";
import { startCodeServer } from "./code-server.ts";
import { newProfile, VSIX } from "./profile.ts";

const profile = newProfile();
const scratch = folderWith({
  "paper.pdf": await compile({ "main.tex": acmart(block(CRYPTOGRAPHY)) }),
  log: "",
  "papers/.keep": "",
  "second/.keep": "",
  "two.code-workspace": JSON.stringify({ folders: [{ path: "papers" }, { path: "second" }] }),
  // VS Code runs tests only beside an extension under development.
  "stub/package.json": JSON.stringify({
    name: "stub",
    publisher: "test",
    version: "0.0.0",
    engines: { vscode: "*" },
    extensionKind: ["workspace"],
  }),
});
const workspace = join(scratch, "two.code-workspace");
const extensionDevelopmentPath = join(scratch, "stub");
const resultFile = join(scratch, "passed");
const logFile = join(scratch, "log");

let printed = 0;
function printNewLog() {
  const log = readFileSync(logFile, "utf8");
  process.stdout.write(log.slice(printed));
  printed = log.length;
}
setInterval(printNewLog, 1000).unref();

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Through it, the suite presses keys in its own window and reads what that shows. */
const debugPort = await freePort();
const debugFlag = `--remote-debugging-port=${debugPort}`;

/** The suite must watch before the extension starts, so it starts it. starting.test.ts tests the usual way. */
function holdActivation() {
  const path = join(profile.installedExtension(), "package.json");
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...manifest, activationEvents: [] }));
}

/** Inside the installed extension's folder, the suite shares its `vscode` object and can watch it. */
async function bundleSuite() {
  holdActivation();
  const outdir = join(profile.installedExtension(), "suite");
  const cwd = fileURLToPath(new URL("vscode", import.meta.url));
  const imports = globSync("*.test.ts", { cwd })
    .sort()
    .map((file) => `import "./${file}";`);
  const run = {
    mocha: import.meta.resolve("mocha"),
    playwright: import.meta.resolve("playwright-core"),
    debugPort,
    logFile,
    resultFile,
    grep: process.argv[2],
    pdf: join(scratch, "paper.pdf"),
    corpus: labPapers(31),
    concepts: plainPapers(24).map(({ ccs2012 }) => ccs2012),
  };
  await build({
    entryPoints: [join(cwd, "index.ts")],
    stdin: { contents: imports.join("\n"), resolveDir: cwd },
    define: { RUN: JSON.stringify(run) },
    bundle: true,
    platform: "node",
    external: ["vscode"],
    outdir,
    outExtension: { ".js": ".cjs" },
    logLevel: "warning",
  });
  return join(outdir, "index.cjs");
}

if (process.env.CODE_SERVER) {
  const server = await startCodeServer(profile, undefined, [debugFlag]);
  const extensionTestsPath = await bundleSuite();
  await server.open(workspace, { extensionDevelopmentPath, extensionTestsPath });
  await until(() => existsSync(resultFile), "the suite to end", 1_800_000).finally(server.stop);
} else {
  await runVSCodeCommand([...profile.flags, "--install-extension", VSIX]);
  await runTests({
    extensionDevelopmentPath,
    extensionTestsPath: await bundleSuite(),
    extensionTestsEnv: profile.env,
    launchArgs: [workspace, ...profile.flags, debugFlag],
  });
}

printNewLog();
process.exitCode = readFileSync(resultFile, "utf8") === "true" ? 0 : 1;
