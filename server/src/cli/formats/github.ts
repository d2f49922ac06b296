import type { Review } from "../../report/review.ts";
import { print } from "../terminal.ts";

const COMMANDS = { error: "error", warning: "warning", information: "notice", hint: "notice" };

// Escaped as the runner asks, a paper's text cannot start a workflow command of its own.
const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const property = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

export async function paper({ findings }: Review): Promise<void> {
  for (const { severity, code, message, file, line, column, endLine, endColumn } of findings) {
    // GitHub takes columns only for an annotation within one line.
    const columns = line === endLine ? { col: column, endColumn } : {};
    const properties = Object.entries({ file, line, endLine, ...columns, title: code })
      .map(([name, value]) => `${name}=${property(String(value))}`)
      .join(",");
    await print(`::${COMMANDS[severity]} ${properties}::${data(message)}`);
  }
}
