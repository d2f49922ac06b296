import type { Schemes } from "../../../taxonomy/schemes.ts";
import { namedBy } from "../../../paper/declared.ts";
import { enforce } from "../../../paper/limits.ts";
import type { Declaration, Entry } from "../../../paper/paper.ts";
import { Cursor } from "../syntax/cursor.ts";
import type { LatexClass } from "../classes/latex-class.ts";
import type { Document } from "../syntax/document.ts";
import { COMMON_FORMS } from "../forms/common.ts";
import type { Form, Statement } from "../forms/form.ts";
import { PLAIN } from "../forms/lead.ts";
import { XML } from "../forms/xml.ts";

/** The forms that compile under the class. */
export function formsOf({ writes, reads = [], ignores = [] }: LatexClass): Form[] {
  return [...Object.values(writes).flat(), ...reads, ...ignores, ...Object.values(PLAIN)];
}

/** Every active command or environment that declares concepts, in reading order. */
export function readStatements(
  document: Document,
  latexClass: LatexClass,
  schemes: Schemes,
): Statement[] {
  const own = formsOf(latexClass);
  const foreign = [...COMMON_FORMS, ...(latexClass.rejects ?? [])];
  const taken = new Set(own.flatMap(({ commands }) => commands));
  const forms = [
    ...new Set([...own, ...foreign.filter(({ commands }) => !taken.has(commands[0] ?? ""))]),
  ];
  const statements: Statement[] = [];
  let entries = 0;
  for (const command of document.commands) {
    const last = statements.at(-1)?.span;
    if (last?.uri === command.uri && last.start < command.start && command.start < last.end)
      continue;
    for (const form of forms) {
      const reading = form.commands.includes(command.name) && form.read(command, document, schemes);
      if (!reading) continue;
      enforce("entries", (entries += Math.max(1, reading.entries.length)));
      statements.push(
        atCallSite({ ...reading, entries: outermost(reading.entries), form, command }),
      );
      break;
    }
  }
  return withIdsFromXml(statements, schemes);
}

/** A brace out of place can put one entry inside another, where it is only that one's text. */
function outermost(entries: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries) {
    const last = kept.at(-1)?.span;
    if (!last || last === entry.span || last.end <= entry.span.start) kept.push(entry);
  }
  return kept;
}

/** What a macro's arguments declare is written where the macro is called. */
function atCallSite(statement: Statement): Statement {
  const { span, command, entries } = statement;
  const [entry] = entries;
  if (!command.call || !command.source.masked.slice(span.start, span.end).includes("#"))
    return statement;
  const { site } = command.call;
  return {
    ...statement,
    span: site,
    entries: entry?.span === span ? [{ ...entry, span: site }] : entries,
  };
}

/** Some printed forms stand for several concepts. The XML tells which one is meant. */
function withIdsFromXml(statements: Statement[], { ccs2012 }: Schemes): Statement[] {
  const inXml = statements.flatMap(({ form, entries }) => (form === XML ? entries : []));
  const unmatched = new Set(inXml.map(({ concept }) => concept));
  const order = [...unmatched];
  const resolved = (entry: Entry): Entry => {
    const meant = namedBy(ccs2012, entry.labels)
      .filter((concept) => order.includes(concept))
      .sort((a, b) => order.indexOf(a) - order.indexOf(b));
    const concept = meant.find((it) => unmatched.delete(it)) ?? meant[0] ?? entry.concept;
    return { ...entry, concept };
  };
  if (inXml.length === 0) return statements;
  return statements.map((it) =>
    it.form !== XML && it.scheme === "ccs2012" ? { ...it, entries: it.entries.map(resolved) } : it,
  );
}

/** Whether two commands that hold one entry each are neighbours, and so one declaration. */
function continues(last: Statement, { form, scheme, span, command }: Statement): boolean {
  const isSameKind = last.form === form && last.scheme === scheme && form.frame[0] === "";
  const inSameFile = last.span.uri === command.uri && span.uri === command.uri;
  return isSameKind && inSameFile && new Cursor(command.source, last.span.end).next === span.start;
}

export function declarationsOf(statements: readonly Statement[]): Declaration[] {
  const starts = statements.flatMap((it, at) =>
    at > 0 && continues(statements[at - 1] ?? it, it) ? [] : { first: it, at },
  );
  return starts.flatMap(({ first: { form, command, ...first }, at }, index) => {
    const run = statements.slice(at, starts[index + 1]?.at);
    const entries = run.flatMap((statement) => statement.entries);
    // `\terms{}` declares nothing, though it is where terms will be written.
    if (entries.length === 0 && form !== XML) return [];
    const span = { ...first.span, end: (run.at(-1) ?? first).span.end };
    return { ...first, form: form.kind, span, entries, conditional: command.doubtful };
  });
}
