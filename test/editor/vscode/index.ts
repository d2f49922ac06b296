import { appendFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";

declare const RUN: { mocha: string; logFile: string; resultFile: string; grep?: string };

/** VS Code calls this. A browser window has no exit status, so the result goes to a file. */
export async function run() {
  const log = (...parts) => appendFileSync(RUN.logFile, `${format(...parts)}\n`);
  let passed = false;
  try {
    const { default: Mocha } = await import(RUN.mocha);
    Mocha.reporters.Base.consoleLog = log;
    const mocha = new Mocha({ timeout: 180_000, color: false, failZero: true, grep: RUN.grep });
    mocha.addFile(join(__dirname, "stdin.cjs"));
    passed =
      (await new Promise((resolve) =>
        mocha.run(resolve).on("fail", (_, error) => log(error.message)),
      )) === 0;
  } catch (error) {
    log(error.stack);
  }
  writeFileSync(`${RUN.resultFile}.part`, String(passed));
  renameSync(`${RUN.resultFile}.part`, RUN.resultFile);
}
