import { readPaper } from "../formats/read-paper.ts";
import { DEFAULT_METHOD } from "../model/methods.ts";
import type { Ranking } from "../model/ranking.ts";
import { FileGraph } from "../paper/file-graph.ts";
import type { Dialect } from "../paper/paper.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";
import { conceptsWith } from "./feedback.ts";
import { loneFile } from "./files/bounded-files.ts";
import type { Input } from "./inputs/input.ts";
import { nextStep, type NextStep } from "./next-step.ts";
import type { Host, Models } from "./ports.ts";
import { adaptedModel } from "./rankings.ts";
import { folderOfInput, settingsUnder } from "./settings/policy.ts";
import type { Settings } from "./settings/settings.ts";
import type { Task } from "./tasks.ts";

export interface Suggested extends Pick<Ranking, "suggestions" | "abstention" | "similar"> {
  readonly id: string;
  readonly title: string;
  readonly scheme: Scheme;
  /** Whether a `probability` is one. A published method gives a score that only orders concepts. */
  readonly calibrated: boolean;
  readonly next?: NextStep;
}

/** The scheme that the settings ask for: by name, or by a model of the user's own taxonomy. */
export function schemeAskedFor(models: Models, { scheme, model }: Settings): Scheme | undefined {
  const isCustom = model !== undefined && models.schemesIn(model).includes("custom");
  return scheme ?? (isCustom ? "custom" : undefined);
}

/** A record's dialect is that of an empty paper of its class. Its own labels must not tell. */
export async function dialectOf({ models }: Host, input: Input): Promise<Dialect | undefined> {
  if ("paper" in input) return input.paper.dialect;
  const { class: name } = input.record;
  if (!name) return undefined;
  const uri = "record:/paper.tex";
  const empty = `\\documentclass{${name}}\\begin{document}\\end{document}`;
  const { dialect } = await readPaper(uri, new FileGraph(loneFile(uri, empty)), models.schemes);
  // It may be no LaTeX class at all, such as "pdf".
  return dialect.requires.length > 0 ? dialect : undefined;
}

/** Gives the function that ranks concepts for each paper of a run. */
export function suggester(
  host: Host,
  { policy, top, ...options }: Pick<Task, "policy" | "top" | "atLeast">,
): (input: Input, scheme?: Scheme) => Promise<Suggested> {
  const settingsIn = settingsUnder(host, policy);
  return async (input, wanted) => {
    const settings = await settingsIn(folderOfInput(input));
    const text = "paper" in input ? input.paper : input.record;
    const scheme =
      wanted ??
      schemeAskedFor(host.models, settings) ??
      (await dialectOf(host, input))?.scheme ??
      "ccs2012";
    const dismissed =
      "paper" in input ? conceptsWith("rejected", input.paper.uri, host.feedback.list()) : [];
    const model = adaptedModel(host, scheme, settings.model, text);
    const atLeast = options.atLeast ?? (scheme === "terms" ? undefined : settings.require);
    const { suggestions, abstention, similar } = model.rank(text, { top, atLeast, dismissed });
    return {
      id: input.id,
      title: text.title,
      scheme,
      calibrated: model.data.method === DEFAULT_METHOD,
      suggestions: suggestions.filter(
        (it, at) => at < (top ?? Infinity) || (atLeast && it.recommended),
      ),
      abstention,
      similar,
      next: nextStep(host.models.schemes, input, scheme, suggestions),
    };
  };
}
