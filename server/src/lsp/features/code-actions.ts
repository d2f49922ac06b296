import { CodeActionKind, type CodeAction, type Range } from "vscode-languageserver";
import { touches, type Span } from "../../paper/files.ts";
import type { Finding, Fix } from "../../rules/finding.ts";
import type { CheckedEdits, ChoiceOffer } from "../../service/authoring/findings.ts";
import { withErrors, type Feature, type Server } from "../feature.ts";
import { Commands } from "../protocol.ts";
import { toDiagnostic } from "../render/diagnostic.ts";
import type { OpenPaper } from "../workspace/papers.ts";
import { commandFor, placeElsewhere } from "./commands.ts";

const { QuickFix, RefactorRewrite, SourceFixAll } = CodeActionKind;
const FIX_ALL = `${SourceFixAll}.ccsLens`;

/** An action whose edit has not been checked yet. */
type Offer = CodeAction & { readonly check?: () => Promise<CheckedEdits> };

/** What a request was about. An action carries it, so that it can be found again. */
interface Query {
  readonly uri: string;
  readonly range: Range;
  readonly only?: string[];
}

/**
 * Checking an edit means reading the paper again, and editors ask for actions at every keystroke. So
 * a client that can resolve an action gets the edit only when the user picks it.
 */
export const codeActions: Feature = (server) => {
  const { connection, client, papers } = server;
  const { resolveSupport, dataSupport } = client.capabilities.textDocument?.codeAction ?? {};
  const resolves = dataSupport && resolveSupport?.properties.includes("edit");
  connection.onCodeAction(
    withErrors(async ({ textDocument: { uri }, range, context: { only } }) => {
      const open = await papers.find(uri);
      if (!open) return [];
      const query = { uri, range, only };
      const offers = offersFor(server, open, query);
      if (resolves) return offers.map((offer, index) => ({ ...offer, data: { ...query, index } }));
      return Promise.all(offers.map((offer) => resolve(server, open, offer)));
    }),
  );
  connection.onCodeActionResolve(
    withErrors(async (action) => {
      if (!action.data) return action;
      const query = action.data as Query & { index: number };
      const open = await papers.read(query.uri);
      const offer = offersFor(server, open, query)[query.index];
      if (offer?.title === action.title) return resolve(server, open, offer);
      return explained(action, open, "The paper has changed. Open the list of actions again.");
    }),
  );
  const codeActionKinds = [QuickFix, RefactorRewrite, FIX_ALL];
  return { codeActionProvider: { codeActionKinds, resolveProvider: true } };
};

async function resolve(
  { queue }: Server,
  open: OpenPaper,
  { check, ...action }: Offer,
): Promise<CodeAction> {
  if (!check) return action;
  const outdated = queue.whyOutdated(open);
  if (outdated) return explained(action, open, outdated);
  const { edits, refusal } = await check();
  if (edits.length > 0) action.edit = open.ranges.workspaceEdit(edits);
  if (refusal) return explained(action, open, refusal);
  const place = placeElsewhere(open, edits);
  return place
    ? { ...action, command: commandFor(open, action.title, Commands.reveal, place) }
    : action;
}

function explained(action: CodeAction, open: OpenPaper, reason: string): CodeAction {
  const command = commandFor(open, action.title, Commands.explain, reason);
  return { ...action, isPreferred: false, command };
}

function offersFor(server: Server, open: OpenPaper, { range, only }: Query): Offer[] {
  const wanted = (kind = ""): boolean =>
    !only || only.some((family) => `${kind}.`.startsWith(`${family}.`));
  const certain = server.service.findings(open);
  const asked = wanted(QuickFix) || wanted(RefactorRewrite);
  const offers = asked ? offersAt(server, open, certain, range) : [];
  const isFixable = certain.some(({ fixes }) => fixes.some(({ kind }) => kind === "certain"));
  if (isFixable && (only !== undefined || offers.length > 0)) {
    const title = "Apply every certain CCS fix";
    offers.push({ title, kind: FIX_ALL, check: () => server.service.certainFixes(open) });
  }
  return offers.filter(({ kind }) => wanted(kind));
}

function offersAt(server: Server, open: OpenPaper, certain: Finding[], range: Range): Offer[] {
  const { client, service, sessions } = server;
  const { paper, ranges, uri } = open;
  const lines = ranges.wholeLines(uri, range);
  const isHere = ({ span }: { span: Span }): boolean => touches(span, lines);
  const atDeclaration = [...paper.declarations, { span: paper.anchor }].some(isHere);
  // Editors ask at every move of the cursor. Anywhere else, that must not run the model.
  if (!atDeclaration && !certain.some(isHere)) return [];

  const rankings = sessions.rankings(open);
  const editOffer = (fix: Fix, kind: string): Offer => ({
    title: fix.title,
    kind,
    check: () => service.checkEdits(open, fix),
  });
  const commandOffer = (kind: string, ...command: Parameters<typeof commandFor>): Offer => ({
    title: command[1],
    kind,
    command: commandFor(...command),
  });
  const choiceOffer = (kind: string, { title, action, concept }: ChoiceOffer): Offer =>
    commandOffer(kind, open, title, Commands[action], [concept]);
  const quickFixes = (finding: Finding): Offer[] => {
    const offers = finding.fixes.map((fix): Offer => ({
      ...editOffer(fix, QuickFix),
      isPreferred: fix.kind !== "candidate",
    }));
    const hide = service.dismissal(finding, rankings);
    if (hide) offers.push(choiceOffer(QuickFix, hide));
    return offers.map((offer) => ({ ...offer, diagnostics: [toDiagnostic(open, finding)] }));
  };

  const fixes = service.findings(open, rankings).filter(isHere).flatMap(quickFixes);
  const rewrites = (
    atDeclaration ? service.refactorings(open, ranges.span(uri, range), rankings) : []
  )
    .filter(({ title }) => !fixes.some((fix) => fix.title === title))
    .map((fix) => editOffer(fix, RefactorRewrite));
  const offers = [...fixes, ...rewrites];
  if (client.handles(Commands.choose)) {
    const kind = fixes.length > 0 ? QuickFix : RefactorRewrite;
    offers.push(commandOffer(kind, open, "Choose concepts…", Commands.choose));
  }
  if (atDeclaration) {
    offers.push(
      ...service.retractions(open, rankings).map((it) => choiceOffer(RefactorRewrite, it)),
    );
  }
  if (paper.declarations.some(({ scheme }) => scheme === "ccs2012")) {
    const title = "Copy the XML for a submission form";
    offers.push(commandOffer(RefactorRewrite, open, title, Commands.copyXml));
  }
  return offers;
}
