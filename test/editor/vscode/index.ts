import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";

declare const RUN: { mocha: string; resultFile: string; grep?: string };

/** VS Code calls this. A browser window has no exit status, so the result goes to a file. */
export async function run() {
  const lines = [];
  let passed = false;
  try {
    const { default: Mocha } = await import(RUN.mocha);
    Mocha.reporters.Base.consoleLog = (...parts) => lines.push(format(...parts));
    const mocha = new Mocha({ timeout: 180_000, color: false, failZero: true, grep: RUN.grep });
    mocha.addFile(join(__dirname, "stdin.cjs"));
    passed = (await new Promise((resolve) => mocha.run(resolve))) === 0;
  } catch (error) {
    lines.push(error.stack);
  }
  writeFileSync(`${RUN.resultFile}.part`, JSON.stringify({ output: lines.join("\n"), passed }));
  renameSync(`${RUN.resultFile}.part`, RUN.resultFile);
}
