import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { Requests, type FormName } from "../../server/src/lsp/protocol.ts";

const FORMS: readonly { form: FormName; label: string; description: string }[] = [
  { form: "latex", label: "LaTeX block", description: "for a paper's source, or Overleaf" },
  { form: "xml", label: "CCS XML", description: "for a submission form, or Word's properties" },
  { form: "line", label: "Printed line", description: "as ACM prints it, in plain text" },
  { form: "arxiv", label: "arXiv codes", description: "CCS 1998, for the field ACM class" },
];

async function copy(text: string, what: string): Promise<void> {
  await vscode.env.clipboard.writeText(text);
  vscode.window.setStatusBarMessage(`$(check) Copied: ${what}`, 4000);
}

export async function copyXml(server: LanguageClient, uri: string): Promise<void> {
  await copy(await server.sendRequest(Requests.xml, { uri }), "CCS XML");
}

/** Lets the user choose a form of the declared concepts, with the start of each in view. */
export async function copyConcepts(server: LanguageClient, uri: string): Promise<void> {
  const forms = await server.sendRequest(Requests.forms, { uri });
  const items = FORMS.filter(({ form }) => forms[form]).map((item) => ({
    ...item,
    detail: forms[item.form].replace(/\s+/g, " "),
  }));
  const chosen = await vscode.window.showQuickPick(items, { title: "Copy CCS Concepts" });
  if (chosen) await copy(forms[chosen.form], chosen.label);
}
