import type { Choice } from "../../paper/paper.ts";
import { recordLabels, type PaperRecord } from "../../paper/record.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { pickAbstract, arxivId, firstDoi, yearOf } from "../citation.ts";
import { keywordsIn, conceptsInList, explicitConcepts, splitSubjects } from "../subjects.ts";
import { pageKey } from "./urls.ts";
import { linkTo, type Page } from "./page.ts";
import { sectionsOf, type Section } from "./sections.ts";

/** A page about one paper. */
interface LandingPage {
  readonly paper: PaperRecord;
  readonly pdf?: URL;
  /** It has an abstract and explicit labels, so its PDF has nothing to add. */
  readonly isComplete: boolean;
}

/** What follows an abstract without a heading, such as a link or a button, is shorter than this. */
const MIN_PARAGRAPH_LENGTH = 100;

const dublinCore = (...terms: string[]): string[] =>
  terms.flatMap((term) => [`dc.${term}`, `dcterms.${term}`]);

/** Undefined if the page is not about exactly one paper. */
export function readLandingPage(page: Page, schemes: Schemes): LandingPage | undefined {
  const { fields, url } = page;
  const sections = sectionsOf(page.lines);
  const abstracts = sections.filter(({ topic }) => topic === "abstract");
  const lists = SCHEMES.map((scheme) => listsIn(sections, scheme, schemes));
  const cited = new Set(fields.all("citation_title"));
  const papers = cited.size || Math.max(...[abstracts, ...lists].map(({ length }) => length));
  if (papers > 1 || !page.indexable) return undefined;

  // On a page that says which paper it is about, later lists are those of related papers.
  const printed = lists.flatMap(([first = []]) => first);
  const { named, keywords, isExplicit } = subjectsOf(page, sections, printed, schemes);
  const abstract = abstractOf(page, abstracts[0]);
  const title = titleOf(page, !!abstract, named.length > 0);
  if (!title) return undefined;

  const dates = ["citation_publication_date", "citation_date", "citation_year"];
  const pdf = fields.first("citation_pdf_url");
  return {
    paper: {
      id: idOf(page),
      title,
      abstract,
      keywords,
      ...recordLabels(named),
      source: fields.first("citation_conference_title", "citation_journal_title"),
      year: yearOf(fields.all(...dates, ...dublinCore("date", "issued", "date.issued"))),
    },
    pdf: pdf ? linkTo(pdf, url) : undefined,
    isComplete: !!abstract && isExplicit,
  };
}

/** Joins the concepts that the page prints with those in its meta tags. The rest are keywords. */
function subjectsOf(
  { fields }: Page,
  sections: readonly Section[],
  printed: readonly Choice[],
  schemes: Schemes,
): { named: Choice[]; keywords: string[]; isExplicit: boolean } {
  const tags = fields.all("citation_keywords", "citation_keyword");
  const subjects = fields.all(...dublinCore("subject"));
  const explicit = [...subjects, ...tags].flatMap((it) => explicitConcepts(it, schemes));
  const sorted =
    printed.length > 0 ? { named: [], keywords: subjects } : splitSubjects(subjects, schemes);
  const listed = sections.find(({ topic }) => topic === "keywords")?.lines ?? [];
  const keywords = [tags, sorted.keywords, listed].find(({ length }) => length > 0) ?? [];
  return {
    named: [...printed, ...explicit, ...sorted.named],
    keywords: keywordsIn(keywords.filter((it) => explicitConcepts(it, schemes).length === 0)),
    isExplicit: printed.length + explicit.length > 0,
  };
}

/** `citation_title` proves that the page is a paper's. Other titles need more evidence. */
function titleOf({ fields }: Page, hasAbstract: boolean, hasLabels: boolean): string | undefined {
  const isAuthored = hasAbstract && fields.first(...dublinCore("creator", "creator.personalname"));
  return fields.first(
    "citation_title",
    // Content management systems give every page a Dublin Core title.
    ...(hasLabels || isAuthored ? dublinCore("title") : []),
    ...(hasLabels && hasAbstract ? ["<h1>", "<title>"] : []),
  );
}

function idOf({ fields, url }: Page): string {
  const arxiv = fields.first("citation_arxiv_id");
  const identifiers = fields.all("citation_doi", ...dublinCore("identifier", "identifier.doi"));
  return arxiv ? arxivId(arxiv) : (firstDoi(identifiers) ?? pageKey(url));
}

function abstractOf({ fields }: Page, section: Section | undefined): string {
  const lines = section?.lines ?? [];
  const end = lines.findIndex((line, at) => at > 0 && line.length < MIN_PARAGRAPH_LENGTH);
  const printed = lines.slice(0, end < 0 ? undefined : end).join(" ");
  return (
    fields.first("citation_abstract", ...dublinCore("abstract", "description.abstract")) ??
    pickAbstract([...fields.all(...dublinCore("description")), printed])
  );
}

/** Nothing marks where a list ends, so each is read until two lines in a row add no concept. */
function listsIn(sections: readonly Section[], scheme: AcmScheme, schemes: Schemes): Choice[][] {
  return sections.flatMap(({ topic, lines }) => {
    let named: Choice[] = [];
    for (let end = 1, misses = 0; topic === scheme && end <= lines.length && misses < 2; end++) {
      const longer = conceptsInList(lines.slice(0, end).join("; "), scheme, schemes);
      misses = longer.length > named.length ? 0 : misses + 1;
      if (misses === 0) named = longer;
    }
    return named.length > 0 ? [named] : [];
  });
}
