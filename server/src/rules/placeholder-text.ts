import type { Paper } from "../paper/paper.ts";

const anyOf = (list: string): string =>
  list
    .trim()
    .split(/\s*\n\s*/)
    .join("|");

/** How filler text and the sample abstracts of templates begin. */
const SAMPLE_ABSTRACT = new RegExp(
  `^\\W*(?:${anyOf(String.raw`
    lorem ipsum,? dolor
    hello, here is some text without a meaning
    as any dedicated reader can clearly see
    a clear and well-documented \S+ document
    this (?:paper|document) provides a sample of a \S+ document
    this document is a model and instructions for
    updated\W.{0,40}this sample paper
    this sample paper describes the formatting
    (?:this paper describes|in this paper,? we describe) the formatting guidelines
    although there is no distinctive header, this is the abstract
    this submission template allows authors
    in this sample-structured document
    the abstract (?:should|must|serves|is to be|has to|paragraph should)
    this is the text of the abstract
    multifrequency media access control has been well understood
  `)})`,
  "i",
);

const MARK = anyOf(String.raw`
  to-?do|tb[acdw]|fixme|wip|x{3,}|placeholder|lorem ipsum|(?:kant|bla|blah)\b(?: blah?)+
  lipsum|blindtext|to be (?:written|done|added|completed|determined|decided|filled|announced)
  coming soon|forthcoming|work in progress
`);
/** A paper may be about such marks: "TODO comments are common". */
const AS_A_TOPIC = String.raw` (?:comment|note|list|item|annotation|marker|tag|bot|app|text|is|are|and|or)s?\b`;

/** A sentence that stands in for text still to be written. A mark counts at its start, or anywhere if it is short. */
const PLACEHOLDER = new RegExp(
  anyOf(String.raw`
    ^(?:\W*|(?!(?:\S+ ){8}).*\b)(?:${MARK})(?![a-z]|-[a-z]|${AS_A_TOPIC})
    \b(?:abstract|title|summary|text)\b.{0,30}\b(?:here|later|to come|to follow|pending)\W*$
    ^\W*(?:please )?(?:write|insert|enter|put|add|type|replace|fill in)\b.{0,20}\b(?:abstract|title|summary|this text)\b
  `),
  "i",
);

/** Small words, and words about writing a paper. A sentence with no others says nothing of its topic. */
const ABOUT_WRITING = new Set(
  `a about abstract add added after amazing an and approximately are article at awesome be before
  brief briefly camera characters complete completed concise contribution cool deadline describe
  describing document done draft dummy end eventually example exceed experiments fill filled
  final finish finished follow following for full goes great here hope i in insert inserted is
  it keep last later least length limit long longer main manuscript max maximum me missing more
  must my name need needed needs no not nothing of on once one or our page paper paragraph
  placeholder please provide put ready real replace replaced results s sample sentence sentences
  short should some something soon submission summarise summarising summarize summarizing
  summary temporary text than that the this title to untitled up update updated version we when
  will with word words work working write writing written yet you your`.split(/\s+/),
);

function isPlaceholder(sentence: string): boolean {
  const words = sentence.toLowerCase().match(/\p{L}+/gu);
  return !!words?.every((word) => ABOUT_WRITING.has(word)) || PLACEHOLDER.test(sentence);
}

/** An abstract with this many words beside its placeholders is a real one, with notes in it. */
const ENOUGH_WORDS = 12;

/** The part of the paper that is only a placeholder. The title counts where there is no abstract. */
export function placeholderIn({
  title,
  abstract,
}: Pick<Paper, "title" | "abstract">): "title" | "abstract" | undefined {
  // A real title may start with a mark: "Work in Progress: ...".
  const isSubtitled = /: \S+ \S+ \S/.test(title) && !/^(?:todo|fixme)/i.test(title);
  if (!abstract) return isPlaceholder(title) && !isSubtitled ? "title" : undefined;
  const sentences = abstract.split(/(?<=[.!?]) /);
  const real = sentences.filter((sentence) => !isPlaceholder(sentence));
  const isUnwritten =
    real.length < sentences.length && real.join(" ").split(" ").length < ENOUGH_WORDS;
  return isUnwritten || SAMPLE_ABSTRACT.test(abstract) ? "abstract" : undefined;
}
