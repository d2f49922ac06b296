import { Duplicates } from "../corpus/duplicates.ts";
import { readPages } from "../formats/pdf/read.ts";
import { createPdfReader } from "../node/pdf/pdf-reader.ts";
import { InputError } from "../input-error.ts";
import { toRecord, type PaperRecord } from "../paper/record.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { pageKey } from "./crawl/urls.ts";
import { readLandingPage } from "./crawl/landing.ts";
import { readPage } from "./crawl/page.ts";
import { FetchError, errorOf, contentKindOf, redirectOf, type Exchange } from "./exchange.ts";
import { paperOf } from "./oai/formats.ts";
import type { OaiRecord } from "./oai/response.ts";
import { mergeLabels, isLabelled } from "./subjects.ts";
import type { Outcome, OutcomeCounts } from "./outcomes.ts";

/** Most records of a large harvest are unlabelled. To save memory, those keep no text. */
type Item =
  | {
      readonly paper: PaperRecord;
      readonly origin: "record" | "page" | "PDF";
      readonly pdf?: string;
    }
  | { readonly outcome: Outcome; readonly reason: string; readonly id: string };

/** The papers in an archive. Given the same responses in the same order, it gives the same corpus. */
export class CorpusBuilder {
  /** By page key or OAI identifier, so that a later version replaces an earlier one. */
  readonly #items = new Map<string, Item>();
  readonly #redirects = new Map<string, string>();
  readonly #pdfReader = createPdfReader();

  constructor(private readonly schemes: Schemes) {}

  get size(): number {
    return this.#items.size;
  }

  addRecords(repository: URL, records: readonly OaiRecord[]): void {
    for (const record of records) {
      // Repositories with default settings all call their records `oai:localhost:N`.
      const key = `${repository.host} ${record.identifier}`;
      this.#items.set(copy(key), copy(this.#fromRecord(record)));
    }
  }

  /** Returns whether the response is a paper: a landing page or a PDF. */
  async addResponse(exchange: Exchange): Promise<boolean> {
    const key = pageKey(new URL(exchange.url));
    const next = redirectOf(exchange);
    if (next) this.#redirects.set(key, pageKey(next));
    if (errorOf(exchange)) return false;
    const kind = contentKindOf(exchange);
    const item =
      kind === "pdf"
        ? await this.#fromPdf(key, exchange)
        : kind === "html" && this.#fromPage(exchange);
    if (item) this.#items.set(key, item);
    return !!item;
  }

  /** The labelled papers, each once. All other items are counted in `counts`. */
  corpus(counts: OutcomeCounts): PaperRecord[] {
    const kept = new Map<string, PaperRecord>();
    const duplicates = new Duplicates();
    for (const item of this.#merged()) {
      if ("outcome" in item) {
        counts.add(item.outcome, item.reason, item.id);
        continue;
      }
      const { paper, origin } = item;
      if (!isLabelled(paper)) counts.add("unlabelled", `no CCS labels in the ${origin}`, paper.id);
      else if (!paper.title && !paper.abstract) counts.add("failed", "no text", paper.id);
      else {
        const sameId = kept.get(paper.id);
        const original = sameId ?? kept.get(duplicates.originalOf(paper, paper.id) ?? "");
        // A preprint may have 1998 codes and its final form 2012 concepts.
        const record = original ? { ...original, ...mergeLabels(original, paper) } : paper;
        kept.set(record.id, record);
        const reason = sameId ? "same id" : "same title or abstract";
        if (original) counts.add("duplicated", reason, paper.id, `as ${original.id}`);
      }
    }
    return [...kept.values()];
  }

  /** A landing page and its PDF are one paper. The page's text is cleaner; the PDF shows weights. */
  #merged(): Item[] {
    const items = new Map(this.#items);
    for (const [key, page] of this.#items) {
      if (!("paper" in page) || !page.pdf) continue;
      const pdfKey = this.#redirectTarget(page.pdf);
      const pdf = items.get(pdfKey);
      if (!pdf || !("paper" in pdf) || pdf.origin !== "PDF") continue;
      const { abstract, keywords } = page.paper;
      const paper = {
        ...page.paper,
        abstract: abstract || pdf.paper.abstract,
        keywords: keywords.length > 0 ? keywords : pdf.paper.keywords,
        ...mergeLabels(pdf.paper, page.paper),
      };
      items.set(key, { paper, origin: "page" });
      items.delete(pdfKey);
    }
    return [...items.values()];
  }

  #redirectTarget(key: string): string {
    const hops = new Set([key]);
    for (const hop of hops) {
      if (this.#items.has(hop)) return hop;
      hops.add(this.#redirects.get(hop) ?? hop);
    }
    return key;
  }

  #fromRecord(record: OaiRecord): Item {
    const id = record.identifier;
    if (record.deleted) return { outcome: "deleted", reason: "withdrawn by the repository", id };
    const paper = paperOf(record, this.schemes);
    if (paper) return { paper, origin: "record" };
    return { outcome: "unlabelled", reason: "no CCS labels in the record", id };
  }

  #fromPage(exchange: Exchange): Item | undefined {
    try {
      const landing = readLandingPage(readPage(exchange), this.schemes);
      const pdf = landing?.pdf && pageKey(landing.pdf);
      return landing && { paper: copy(landing.paper), origin: "page", pdf };
    } catch (error) {
      // The crawl gets the same error, and counts it.
      if (error instanceof FetchError) return undefined;
      throw error;
    }
  }

  async #fromPdf(id: string, { body }: Exchange): Promise<Item> {
    try {
      const pages = await this.#pdfReader.pdfPages(body);
      return { paper: toRecord(readPages(id, pages, this.schemes), id), origin: "PDF" };
    } catch (error) {
      // Every later run reads this PDF again, so even a bug must not end the run here.
      const message = error instanceof InputError ? error.message : String(error);
      // The first sentence names the cause. The advice after it is for the PDF's owner.
      return { outcome: "failed", reason: message.replace(/\.(?: .*)?$/, ""), id };
    }
  }
}

/** Copies strings, because a slice would keep the whole response in memory. */
const copy = structuredClone;
