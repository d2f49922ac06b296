import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { URI } from "vscode-uri";
import type { Client } from "../client.ts";

/** The protocol has no clipboard, so a client that does not copy the XML itself is shown it. */
export async function showXml(client: Client, xml: string): Promise<void> {
  if (!client.capabilities.window?.showDocument?.support) {
    client.tell(xml);
    return;
  }
  const path = join(scratchFolder(), "ccs.xml");
  writeFileSync(path, xml);
  await client.connection.window.showDocument({ uri: URI.file(path).toString(), takeFocus: true });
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
