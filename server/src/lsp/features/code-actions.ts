import { CodeActionKind, type CodeAction, type Command, type Range } from "vscode-languageserver";
import { schemes } from "../../node/shipped.ts";
import type { Span } from "../../paper/files.ts";
import { PaperReader } from "../../paper/reader.ts";
import type { Finding, Fix } from "../../rules/finding.ts";
import { fixAll } from "../../rules/fix-all.ts";
import type { Rankings } from "../../rules/rule.ts";
import { dismissal } from "../dismissal.ts";
import { answering, type Feature, type Server } from "../feature.ts";
import { findingsOf, toDiagnostic } from "../render/diagnostic.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { Commands } from "../protocol.ts";
import { touches } from "../workspace/ranges.ts";
import { refactorings } from "../refactorings.ts";
import { commandFor, learnAfterEdit } from "./commands.ts";

const { QuickFix, RefactorRewrite, SourceFixAll } = CodeActionKind;
const FIX_ALL = `${SourceFixAll}.ccsLens`;

/** Every action carries its edit, because not every client can resolve one later. */
export const codeActions: Feature = (server) => {
  server.connection.onCodeAction(
    answering(async ({ textDocument, range, context: { only } }) => {
      const open = await server.papers.find(textDocument.uri);
      if (!open) return [];
      const wanted = (kind: string): boolean =>
        !only || only.some((family) => `${kind}.`.startsWith(`${family}.`));
      const certain = findingsOf(open);
      const asked = wanted(QuickFix) || wanted(RefactorRewrite);
      const here = asked ? actionsAt(server, open, certain, range) : [];
      const offersAll = wanted(FIX_ALL) && (only !== undefined || here.length > 0);
      const all = offersAll ? await fixAllAction(open, certain) : [];
      return [...here, ...all].filter(({ kind = "" }) => wanted(kind));
    }),
  );
  return { codeActionProvider: { codeActionKinds: [QuickFix, RefactorRewrite, FIX_ALL] } };
};

function actionsAt(
  server: Server,
  open: OpenPaper,
  certain: Finding[],
  range: Range,
): CodeAction[] {
  const { paper, ranges, uri } = open;
  const lines = ranges.wholeLines(uri, range);
  const isHere = ({ span }: { span: Span }): boolean => touches(span, lines);
  const atDeclaration = [...paper.declarations, { span: paper.anchor }].some(isHere);
  // Editors ask at every move of the cursor. Anywhere else, that must not run the model.
  if (!atDeclaration && !certain.some(isHere)) return [];

  const rankings = server.opinions.now(open);
  const findings = findingsOf(open, rankings).filter(isHere);
  const fixes = findings.flatMap((finding) => quickFixes(open, finding, rankings));
  const offered = new Set(fixes.map(({ title }) => title));
  const rewrites = atDeclaration
    ? refactorings(open, ranges.span(uri, range), rankings, server.opinions).filter(
        ({ title }) => !offered.has(title),
      )
    : [];
  const actions = [
    ...fixes,
    ...rewrites.map((fix) => ({ ...actionOf(open, fix), kind: RefactorRewrite })),
  ];
  if (server.client.carriesOut(Commands.choose)) {
    const kind = fixes.length > 0 ? QuickFix : RefactorRewrite;
    actions.push(running(commandFor(open, "Choose concepts…", Commands.choose), kind));
  }
  if (paper.declarations.some(({ scheme }) => scheme === "ccs2012")) {
    const copy = commandFor(open, "Copy the XML for a submission form", Commands.copyXml);
    actions.push(running(copy, RefactorRewrite));
  }
  return actions;
}

const running = (command: Command, kind: string): CodeAction => ({
  title: command.title,
  kind,
  command,
});

function actionOf(open: OpenPaper, { title, edits, kind }: Fix): CodeAction {
  const command = kind === "certain" ? undefined : learnAfterEdit(open);
  return { title, edit: open.ranges.workspaceEdit(edits), command };
}

function quickFixes(open: OpenPaper, finding: Finding, rankings: Rankings): CodeAction[] {
  const common = { kind: QuickFix, diagnostics: [toDiagnostic(open, finding)] };
  const fixes = finding.fixes.map((fix) => ({
    ...actionOf(open, fix),
    ...common,
    isPreferred: fix.kind !== "candidate",
  }));
  const command = dismissal(open, finding, rankings);
  return command ? [...fixes, { ...running(command, QuickFix), ...common }] : fixes;
}

async function fixAllAction(open: OpenPaper, certain: Finding[]): Promise<CodeAction[]> {
  const isFixable = ({ fixes }: Finding): boolean => fixes.some(({ kind }) => kind === "certain");
  if (!certain.some(isFixable)) return [];
  const { edits } = await fixAll(open.uri, open.files, {
    schemes,
    severities: open.settings.severities,
    read: (uri, files) => new PaperReader(files, schemes).read(uri, open.format),
  });
  if (edits.length === 0) return [];
  const title = "Apply every certain CCS fix";
  return [{ title, kind: FIX_ALL, edit: open.ranges.workspaceEdit(edits) }];
}
