import { CodeActionKind, type CodeAction, type Command, type Range } from "vscode-languageserver";
import { touches, type Span } from "../../paper/files.ts";
import { PaperReader } from "../../paper/reader.ts";
import type { Finding, Fix } from "../../rules/finding.ts";
import { fixAll } from "../../rules/fix-all.ts";
import type { Rankings } from "../../rules/rule.ts";
import { withErrors, type Feature, type Server } from "../feature.ts";
import { toDiagnostic } from "../render/diagnostic.ts";
import type { OpenDraft } from "../workspace/drafts.ts";
import { Commands } from "../protocol.ts";
import { commandFor, learnAfterEdit } from "./commands.ts";

const { QuickFix, RefactorRewrite, SourceFixAll } = CodeActionKind;
const FIX_ALL = `${SourceFixAll}.ccsLens`;

/** Every action carries its edit, because not every client can resolve one later. */
export const codeActions: Feature = (server) => {
  server.connection.onCodeAction(
    withErrors(async ({ textDocument, range, context: { only } }) => {
      const open = await server.drafts.find(textDocument.uri);
      if (!open) return [];
      const wanted = (kind: string): boolean =>
        !only || only.some((family) => `${kind}.`.startsWith(`${family}.`));
      const certain = server.service.findings(open);
      const asked = wanted(QuickFix) || wanted(RefactorRewrite);
      const here = asked ? actionsAt(server, open, certain, range) : [];
      const offersAll = wanted(FIX_ALL) && (only !== undefined || here.length > 0);
      const all = offersAll ? await fixAllAction(server, open, certain) : [];
      return [...here, ...all].filter(({ kind = "" }) => wanted(kind));
    }),
  );
  return { codeActionProvider: { codeActionKinds: [QuickFix, RefactorRewrite, FIX_ALL] } };
};

function actionsAt(
  server: Server,
  open: OpenDraft,
  certain: Finding[],
  range: Range,
): CodeAction[] {
  const { paper, ranges, uri } = open;
  const lines = ranges.wholeLines(uri, range);
  const isHere = ({ span }: { span: Span }): boolean => touches(span, lines);
  const atDeclaration = [...paper.declarations, { span: paper.anchor }].some(isHere);
  // Editors ask at every move of the cursor. Anywhere else, that must not run the model.
  if (!atDeclaration && !certain.some(isHere)) return [];

  const rankings = server.drafts.rankings(open);
  const findings = server.service.findings(open, rankings).filter(isHere);
  const fixes = findings.flatMap((finding) => quickFixes(server, open, finding, rankings));
  const offered = new Set(fixes.map(({ title }) => title));
  const rewrites = atDeclaration
    ? server.service
        .refactorings(open, ranges.span(uri, range), rankings)
        .filter(({ title }) => !offered.has(title))
    : [];
  const actions = [
    ...fixes,
    ...rewrites.map((fix) => ({ ...actionOf(server, open, fix), kind: RefactorRewrite })),
  ];
  if (server.client.handles(Commands.choose)) {
    const kind = fixes.length > 0 ? QuickFix : RefactorRewrite;
    actions.push(commandAction(commandFor(open, "Choose concepts…", Commands.choose), kind));
  }
  if (paper.declarations.some(({ scheme }) => scheme === "ccs2012")) {
    const copy = commandFor(open, "Copy the XML for a submission form", Commands.copyXml);
    actions.push(commandAction(copy, RefactorRewrite));
  }
  return actions;
}

const commandAction = (command: Command, kind: string): CodeAction => ({
  title: command.title,
  kind,
  command,
});

function actionOf(server: Server, open: OpenDraft, { title, edits, kind }: Fix): CodeAction {
  const command = kind === "certain" ? undefined : learnAfterEdit(server, open);
  return { title, edit: open.ranges.workspaceEdit(edits), command };
}

function quickFixes(
  server: Server,
  open: OpenDraft,
  finding: Finding,
  rankings: Rankings,
): CodeAction[] {
  const common = { kind: QuickFix, diagnostics: [toDiagnostic(open, finding)] };
  const fixes = finding.fixes.map((fix) => ({
    ...actionOf(server, open, fix),
    ...common,
    isPreferred: fix.kind !== "candidate",
  }));
  const dismissal = server.service.dismissal(finding, rankings);
  if (!dismissal) return fixes;
  const command = commandFor(open, dismissal.title, Commands[dismissal.action], [
    dismissal.concept,
  ]);
  return [...fixes, { ...commandAction(command, QuickFix), ...common }];
}

async function fixAllAction(
  server: Server,
  open: OpenDraft,
  certain: Finding[],
): Promise<CodeAction[]> {
  const isFixable = ({ fixes }: Finding): boolean => fixes.some(({ kind }) => kind === "certain");
  if (!certain.some(isFixable)) return [];
  const { schemes } = server.host.models;
  const { edits } = await fixAll(open.uri, open.files, {
    schemes,
    severities: open.settings.severities,
    read: (uri, files) => new PaperReader(files, schemes).read(uri, open.format),
  });
  if (edits.length === 0) return [];
  const title = "Apply every certain CCS fix";
  return [{ title, kind: FIX_ALL, edit: open.ranges.workspaceEdit(edits) }];
}
