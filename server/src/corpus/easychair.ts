import { parse } from "#csv-parse";
import { addToGroup } from "../groups.ts";
import { contactOf } from "./contact.ts";
import type { Corpus } from "./read.ts";

/** EasyChair exports the authors' addresses in this file, beside that of the submissions. */
export const AUTHORS_FILE = "author.csv";

export const isEasyChair = ({ columns }: Corpus): boolean =>
  ["#", "authors"].every((wanted) => columns.some(({ name }) => name === wanted));

/** Gives each submission its corresponding authors' addresses, from the text of `AUTHORS_FILE`. */
export function withAuthors(corpus: Corpus, text: string): Corpus {
  const rows = parse<Partial<Record<string, string>>>(text, {
    columns: true,
    delimiter: /[,;\t]/.exec(text)?.[0] ?? ",",
    skip_records_with_error: true,
  });
  const bySubmission = new Map<string | undefined, object[]>();
  for (const { "submission #": number = "", email, "corresponding?": mark = "" } of rows)
    addToGroup(bySubmission, number, { email, contact: !/^(?:no)?$/i.test(mark) });
  const records = corpus.records.map((entry) => ({
    ...entry,
    contact: entry.contact ?? contactOf({ authors: bySubmission.get(entry.number) }),
  }));
  return { ...corpus, records };
}
