import { Duplicates } from "../corpus/duplicates.ts";
import { readPdf } from "../node/pdf/read.ts";
import { InputError } from "../input-error.ts";
import { toRecord, type PaperRecord } from "../paper/record.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { pageKey } from "./crawl/address.ts";
import { landingOf } from "./crawl/landing.ts";
import { readPage } from "./crawl/page.ts";
import { Failure, faultOf, kindOf, redirectOf, type Exchange } from "./exchange.ts";
import { paperOf } from "./oai/formats.ts";
import type { OaiRecord } from "./oai/response.ts";
import { eitherLabels, isLabelled } from "./subjects.ts";
import type { Outcome, Tally } from "./tally.ts";

/** Only a paper that may be kept holds its text: most of a large harvest is unlabelled. */
type Item =
  | {
      readonly paper: PaperRecord;
      readonly origin: "record" | "page" | "PDF";
      readonly pdf?: string;
    }
  | { readonly outcome: Outcome; readonly reason: string; readonly id: string };

/** The papers in an archive. Given the same responses in the same order, it gives the same corpus. */
export class Catalogue {
  /** By page key or OAI identifier, so that a later version takes the place of an earlier one. */
  readonly #items = new Map<string, Item>();
  readonly #redirects = new Map<string, string>();

  constructor(private readonly schemes: Schemes) {}

  get size(): number {
    return this.#items.size;
  }

  addRecords(repository: URL, records: readonly OaiRecord[]): void {
    for (const record of records) {
      // Repositories that were left as installed all call their records `oai:localhost:N`.
      const key = `${repository.host} ${record.identifier}`;
      this.#items.set(detached(key), detached(this.#harvested(record)));
    }
  }

  /** Returns whether the response is a paper: a landing page or a PDF. */
  async addResponse(exchange: Exchange): Promise<boolean> {
    const key = pageKey(new URL(exchange.url));
    const next = redirectOf(exchange);
    if (next) this.#redirects.set(key, pageKey(next));
    if (faultOf(exchange)) return false;
    const kind = kindOf(exchange);
    const item =
      kind === "pdf"
        ? await this.#printed(key, exchange)
        : kind === "html" && this.#landed(exchange);
    if (item) this.#items.set(key, item);
    return !!item;
  }

  /** The labelled papers, each once. The tally is told of the rest. */
  corpus(tally: Tally): PaperRecord[] {
    const kept = new Map<string, PaperRecord>();
    const duplicates = new Duplicates();
    for (const item of this.#joined()) {
      if ("outcome" in item) {
        tally.add(item.outcome, item.reason, item.id);
        continue;
      }
      const { paper, origin } = item;
      if (!isLabelled(paper)) tally.add("unlabelled", `no CCS labels in the ${origin}`, paper.id);
      else if (!paper.title && !paper.abstract) tally.add("failed", "no text", paper.id);
      else {
        const sameId = kept.get(paper.id);
        const original = sameId ?? kept.get(duplicates.originalOf(paper, paper.id) ?? "");
        // A preprint may have 1998 codes and its final form 2012 concepts.
        const record = original ? { ...original, ...eitherLabels(original, paper) } : paper;
        kept.set(record.id, record);
        const reason = sameId ? "same id" : "same title or abstract";
        if (original) tally.add("duplicated", reason, paper.id, `as ${original.id}`);
      }
    }
    return [...kept.values()];
  }

  /** A landing page and its PDF are one paper. The page's text is cleaner; the PDF shows weights. */
  #joined(): Item[] {
    const items = new Map(this.#items);
    for (const [key, page] of this.#items) {
      if (!("paper" in page) || !page.pdf) continue;
      const pdfKey = this.#endOf(page.pdf);
      const pdf = items.get(pdfKey);
      if (!pdf || !("paper" in pdf) || pdf.origin !== "PDF") continue;
      const { abstract, keywords } = page.paper;
      const paper = {
        ...page.paper,
        abstract: abstract || pdf.paper.abstract,
        keywords: keywords.length > 0 ? keywords : pdf.paper.keywords,
        ...eitherLabels(pdf.paper, page.paper),
      };
      items.set(key, { paper, origin: "page" });
      items.delete(pdfKey);
    }
    return [...items.values()];
  }

  #endOf(key: string): string {
    const hops = new Set([key]);
    for (const hop of hops) {
      if (this.#items.has(hop)) return hop;
      hops.add(this.#redirects.get(hop) ?? hop);
    }
    return key;
  }

  #harvested(record: OaiRecord): Item {
    const id = record.identifier;
    if (record.deleted) return { outcome: "deleted", reason: "withdrawn by the repository", id };
    const paper = paperOf(record, this.schemes);
    if (paper) return { paper, origin: "record" };
    return { outcome: "unlabelled", reason: "no CCS labels in the record", id };
  }

  #landed(exchange: Exchange): Item | undefined {
    try {
      const landing = landingOf(readPage(exchange), this.schemes);
      const pdf = landing?.pdf && pageKey(landing.pdf);
      return landing && { paper: detached(landing.paper), origin: "page", pdf };
    } catch (error) {
      // The crawl meets the same failure, and counts it.
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }

  async #printed(id: string, { body }: Exchange): Promise<Item> {
    try {
      return { paper: toRecord(await readPdf(id, body), id), origin: "PDF" };
    } catch (error) {
      // Every later run reads this PDF again, so not even a bug of ours may end the run here.
      const message = error instanceof InputError ? error.message : String(error);
      // The first sentence names the cause. The advice after it is for the PDF's owner.
      return { outcome: "failed", reason: message.replace(/\.(?: .*)?$/, ""), id };
    }
  }
}

/** A slice of a string keeps the whole string in memory: here, every page of a harvest. */
const detached = structuredClone;
