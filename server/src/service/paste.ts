/** One form, ready to paste, for each paper of a run. */
import type { Run } from "../formats/prose/line.ts";
import { counted } from "../amounts.ts";
import type { Choice, Dialect } from "../paper/paper.ts";
import { claimsOf } from "../rules/claims.ts";
import { choicesOf } from "../rules/insertion.ts";
import { placeholderIn } from "../rules/placeholder-text.ts";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import { printedChoices, sampleOf, toRef } from "./authoring/concepts.ts";
import { draftOf } from "./authoring/draft.ts";
import { pasteForms, schemeOfForm } from "./authoring/forms.ts";
import type { FormName } from "./authoring/types.ts";
import type { Input } from "./inputs/input.ts";
import type { Host } from "./ports.ts";
import { folderOfInput, settingsUnder } from "./settings/policy.ts";
import { dialectOf, suggester } from "./suggest.ts";
import type { Task } from "./tasks.ts";

export interface Pasted {
  readonly id: string;
  /** Empty if there is nothing to paste. */
  readonly runs: readonly Run[];
  /** What was left out or converted, or why there is nothing. */
  readonly notes: readonly string[];
}

function runsOf(
  host: Host,
  form: FormName,
  choices: readonly Choice[],
  dialect: Dialect | undefined,
): readonly Run[] {
  const forms = pasteForms(host, choices.map(toRef), dialect);
  if (!forms[form]) return [];
  return form === "line" ? forms.runs : [{ text: forms[form] }];
}

/** Gives the function that writes each paper's recommended set, from the model of the form's scheme. */
export function pasteRecommended(host: Host, task: Task): (input: Input) => Promise<Pasted> {
  const { form = "latex", policy } = task;
  const [suggest, settingsIn] = [suggester(host, task), settingsUnder(host, policy)];
  const suggestTerms = suggester(host, { policy });
  return async (input) => {
    const { id } = input;
    const unwritten = placeholderIn("paper" in input ? input.paper : input.record);
    if (unwritten)
      return {
        id,
        runs: [],
        notes: [`Nothing is recommended. The ${unwritten} is still a placeholder.`],
      };
    const dialect = await dialectOf(host, input);
    const scheme = schemeOfForm(form, dialect, (await settingsIn(folderOfInput(input))).scheme);
    const main = await suggest(input, scheme);
    const hasTerms = form === "latex" && scheme === "ccs1998" && !main.abstention;
    const results = hasTerms ? [main, await suggestTerms(input, "terms")] : [main];
    const choices = results.flatMap((result) => {
      const recommended = result.suggestions.filter((it) => it.recommended);
      return choicesOf(recommended, result.scheme as AcmScheme, host.models.schemes);
    });
    const runs = runsOf(host, form, choices, dialect);
    const notes =
      runs.length > 0 ? [] : [`Nothing is recommended. ${main.abstention ?? ""}`.trim()];
    return { id, runs, notes };
  };
}

/** Gives the function that writes what each paper declares. */
export function pasteDeclared(
  host: Host,
  { form = "latex", policy }: Task,
): (input: Input) => Promise<Pasted> {
  const settingsIn = settingsUnder(host, policy);
  return async (input) => {
    const draft = draftOf(host, input, await settingsIn(folderOfInput(input)));
    const [choices, sample] = [printedChoices(host, draft), sampleOf(host, draft)];
    const dialect = await dialectOf(host, input);
    const runs = runsOf(host, form, choices, dialect);
    const unknown = claimsOf(draft.paper.declarations, host.models.schemes).filter(
      ({ concept, entry }) => !concept && !sample.includes(entry),
    );
    const first = choices[0]?.concept.scheme as AcmScheme | undefined;
    const scheme = schemeOfForm(form, dialect, first);
    const isConverted = runs.length > 0 && !choices.some((it) => it.concept.scheme === scheme);
    const notes = [
      sample.length > 0 && "The template's sample is left out.",
      unknown.length > 0 &&
        `Left out: ${counted(unknown.length, "unknown concept")}. See ccs-lens check.`,
      isConverted && "Converted by the crosswalk, which is model-labelled. It is not ACM's.",
      runs.length === 0 && "It declares no concepts to print. See ccs-lens suggest.",
    ];
    return { id: input.id, runs, notes: notes.filter((note) => note !== false) };
  };
}
