import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uriOf } from "../../node/files/disk.ts";
import { InputError } from "../../input-error.ts";
import { ccsXml } from "../../paper/ccsxml.ts";
import { ownChoices } from "../concepts.ts";
import { answering, type Feature, type Server } from "../feature.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { Requests } from "../protocol.ts";

/** The XML alone, which submission forms ask for. */
export const xml: Feature = ({ connection, papers }) => {
  connection.onRequest(
    Requests.xml,
    answering(async ({ uri }) => xmlOf(await papers.read(uri))),
  );
  return {};
};

function xmlOf({ paper }: OpenPaper): string {
  const choices = ownChoices(paper).filter(({ concept }) => concept.scheme === "ccs2012");
  if (choices.length === 0) throw new InputError("The paper declares no CCS 2012 concepts yet.");
  return ccsXml(choices);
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

/** The protocol has no clipboard, so a client that does not copy the XML itself is shown it. */
export async function showXml({ client, connection }: Server, open: OpenPaper): Promise<void> {
  const text = xmlOf(open);
  if (!client.capabilities.window?.showDocument?.support) {
    client.tell(text);
    return;
  }
  const path = join(scratchFolder(), "ccs.xml");
  writeFileSync(path, text);
  await connection.window.showDocument({ uri: uriOf(path), takeFocus: true });
}
