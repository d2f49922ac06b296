import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { URI } from "vscode-uri";
import type { Client } from "../client.ts";

let shown = 0;

/**
 * The protocol has no clipboard, and a status bar cuts a message off. So a client that does not copy
 * the XML itself gets it in a file: a new one each time, since an editor may not reload an open one.
 */
export async function showXml(client: Client, xml: string): Promise<void> {
  const path = join(scratchFolder(), `ccs-${++shown}.xml`);
  writeFileSync(path, `${xml}\n`);
  if (!(await client.open(URI.file(path).toString()))) client.tell(`The XML is in ${path}`);
}

let scratch: string | undefined;

function scratchFolder(): string {
  if (scratch) return scratch;
  const folder = mkdtempSync(join(tmpdir(), "ccs-lens-"));
  process.once("exit", () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return (scratch = folder);
}
