import { answersOf, type Answer } from "../../server/src/evaluate/answers.ts";
import { scoreAnswers } from "../../server/src/evaluate/score.ts";
import { shipped } from "../../server/src/node/shipped.ts";
import { School } from "../../server/src/model/ensemble/school.ts";
import type { Example, Lesson } from "../../server/src/model/method.ts";
import { areaOf, SCHEMES, type AcmScheme } from "../../server/src/taxonomy/taxonomy.ts";
import { lessonFor, readPapers } from "../lessons.ts";
import { measureAdaptation } from "./adaptation.ts";
import { measureOpinions } from "./opinions.ts";
import { answersTo, judge, without } from "./out-of-fold.ts";

const SIGNALS = {
  "the notes' cosines": /^notes\.(?!name)/,
  "labels and synonyms in the text": /^notes\.name/,
  "the authors' linear models": /^authors\.linear/,
  "the authors' votes": /^authors\.votes/,
  "the authors' meanings": /^authors\.meaning/,
  "every signal from the authors": /^authors/,
  "parents, areas and branches": /parent|area|branch|below/,
  priors: /prior/,
};

function print(name: string, figures: object): void {
  console.log(
    name,
    JSON.stringify(figures, (_, value: unknown) =>
      typeof value === "number" ? +value.toFixed(3) : value,
    ),
  );
}

const devOf = (scheme: AcmScheme, data: string): Promise<readonly Example[]> =>
  readPapers(data, scheme === "ccs2012" ? "ccs2012-dev" : "ccs1998-dev", scheme);

async function dev(data: string): Promise<void> {
  for (const scheme of SCHEMES) {
    const model = shipped.model(scheme);
    const papers = await devOf(scheme, data);
    const answers = answersOf(model, papers, {
      training: (await lessonFor(scheme, data)).examples,
    });
    const score = (some: readonly Answer[]): object => scoreAnswers(some, model.taxonomy);
    print(scheme, score(answers));
    print(`${scheme}, titles`, score(answersOf(model, papers, { titlesOnly: true })));
    print(
      `${scheme}, no keywords`,
      score(
        answersOf(
          model,
          papers.map((paper) => ({ ...paper, keywords: [] })),
        ),
      ),
    );
    print(`${scheme}, abstentions`, {
      papers: answers.filter(({ recommended }) => recommended.length === 0).length,
    });
    if (scheme === "terms") continue;
    print(`${scheme}, opinions`, measureOpinions(papers.map((example) => ({ example, model }))));
    for (const area of model.taxonomy.areas) {
      const inArea = answers.filter(({ declared }) =>
        declared.some((concept) => areaOf(concept) === area),
      );
      const { papers, ndcgAt5, hitAt5 } = scoreAnswers(inArea, model.taxonomy);
      print(`${scheme}, ${area.label}`, { papers, ndcgAt5, hitAt5 });
    }
  }
}

async function adaptation(data: string): Promise<void> {
  print(
    "ccs2012, adapted",
    measureAdaptation(shipped.model("ccs2012"), await devOf("ccs2012", data)),
  );
}

function crossValidate(name: string, lesson: Lesson, inDetail = false): void {
  const school = new School(lesson);
  const trials = school.trials();
  const report = (variant: string, judged: ReturnType<typeof judge>): void => {
    const [whole, title] = (["whole", "title"] as const).map((view) =>
      scoreAnswers(answersTo(judged(view)), lesson.taxonomy),
    );
    print(variant, {
      ndcgAt5: whole?.ndcgAt5,
      f: whole?.hierarchicalF ?? whole?.microF,
      titles: title?.ndcgAt5,
    });
  };
  const judged = judge(trials, school);
  report(name, judged);
  if (!inDetail) return;
  print(`${name}, opinions`, measureOpinions(judged("whole")));
  for (const [signals, pattern] of Object.entries(SIGNALS)) {
    report(
      `${name}, without ${signals}`,
      judge(
        trials.map((trial) => without(pattern, trial)),
        school,
      ),
    );
  }
}

async function folds(data: string): Promise<void> {
  for (const scheme of SCHEMES) {
    const lesson = { ...(await lessonFor(scheme, data)), vectors: shipped.vectors };
    crossValidate(scheme, lesson, scheme === "ccs2012");
    crossValidate(`${scheme}, without word vectors`, { ...lesson, vectors: undefined });
    if (scheme === "terms") continue;
    crossValidate(`${scheme}, without model-labelled papers`, { ...lesson, modelLabelled: [] });
    crossValidate(`${scheme}, without either`, {
      ...lesson,
      modelLabelled: [],
      vectors: undefined,
    });
  }
}

const PARTS = new Map(Object.entries({ dev, adaptation, folds }));
const [data, part = ""] = process.argv.slice(2);
const measure = PARTS.get(part);
if (!data || !measure) {
  console.error(`usage: npm run models:measure -- DATA_FOLDER ${[...PARTS.keys()].join("|")}`);
  process.exit(2);
}
await measure(data);
