import type { Defect, Entry, Paper } from "../paper/paper.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import { claimsOf } from "./claims.ts";
import type { Finding, Severity } from "./finding.ts";
import type { Demands, Rankings, RuleContext } from "./rule.ts";
import { RULES } from "./rules.ts";

// Far more than any paper has. They keep the time linear for a file that is full of problems.
export const MOST_FINDINGS_A_RULE = 100;
export const MOST_ENTRIES_TO_FIX = 100;

export interface CheckOptions extends Demands {
  readonly schemes: Schemes;
  /** Without them there are no opinions, and no fixes that write suggestions. */
  readonly rankings?: Rankings;
  /** By finding code. They hold for drafts too. */
  readonly severities?: Readonly<Partial<Record<string, Severity | "off">>>;
  /** False for a chair's report, from which a submission's comments must hide nothing. */
  readonly honourSilencing?: boolean;
}

/** The schemes whose rankings `check` would use. */
export function rankingsWanted({ isPaper, dialect, declarations }: Paper): AcmScheme[] {
  if (!isPaper) return [];
  const declared = declarations.map(({ scheme }) => scheme);
  const terms = dialect.scheme === "ccs1998" && dialect.writer ? (["terms"] as const) : [];
  const printable = [...declared, ...terms].filter((scheme) => dialect.accepts.includes(scheme));
  return [...new Set([dialect.scheme, ...printable])];
}

/** A paper's findings, in reading order. */
export function check(read: Paper, options: CheckOptions): Finding[] {
  if (!read.isPaper) return [];
  const paper = withinLimits(read);
  const { schemes, rankings = {}, severities = {}, honourSilencing = true } = options;
  const { require, compiled } = options;
  const skipped = new Set(honourSilencing ? paper.silenced : []);
  const covered = new Set<Entry | Defect>();
  const currentContext = (): RuleContext => {
    const declarations = paper.declarations.map((declaration) => ({
      ...declaration,
      entries: declaration.entries.filter((entry) => !covered.has(entry)),
    }));
    const defects = paper.defects.filter((defect) => !covered.has(defect));
    const claims = claimsOf(declarations, schemes);
    return { paper, schemes, rankings, declarations, defects, claims, require, compiled };
  };

  const findings: Finding[] = [];
  let context = currentContext();
  for (const rule of RULES) {
    const { code } = rule;
    const chosen = severities[code];
    if (chosen === "off" || skipped.has(code) || skipped.has("all")) continue;
    const usual = paper.draft && rule.relaxedInDraft && !require ? "information" : rule.severity;
    const [before, limit] = [covered.size, findings.length + MOST_FINDINGS_A_RULE];
    for (const { covers = [], supersedes = [], ...report } of rule.check(context)) {
      const severity = chosen ?? report.severity ?? usual;
      for (const part of covers) covered.add(part);
      for (const later of supersedes) skipped.add(later);
      if (findings.push({ ...report, code, severity }) === limit) break;
    }
    if (covered.size > before) context = currentContext();
  }
  // Entries may share text, as two concepts do their area in `Area → One; Two`.
  const distinct = new Map(
    findings.toReversed().map((it) => [`${it.span.uri} ${it.span.start} ${it.message}`, it]),
  );
  const files = [...paper.sources.keys()];
  return [...distinct.values()]
    .reverse()
    .sort(
      ({ span: a }, { span: b }) =>
        files.indexOf(a.uri) - files.indexOf(b.uri) || a.start - b.start,
    );
}

/** Each fix takes time in proportion to the declaration's length, so a huge one is treated as read-only. */
function withinLimits(paper: Paper): Paper {
  const count = paper.declarations
    .flatMap(({ entries }) => entries)
    .reduce((sum, { descriptors }) => sum + Math.max(1, descriptors.length), 0);
  if (count <= MOST_ENTRIES_TO_FIX) return paper;
  return { ...paper, dialect: { ...paper.dialect, writer: undefined } };
}
