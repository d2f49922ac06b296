/** What goes to a language model, and what is made of its reply. It is plain data. */
import type { AcmScheme } from "../../taxonomy/taxonomy.ts";
import type { ConceptItem } from "../authoring/types.ts";

export interface Question {
  readonly scheme: AcmScheme;
  /** The paper's title, abstract and keywords, the candidates, and how to choose. */
  readonly task: string;
  /** The task, and the form in which to reply: one whole message for a chat model. */
  readonly prompt: string;
}

/** It has no `support`: the offline model's percentage is not the language model's confidence. */
export interface ChosenConcept extends ConceptItem {
  /** False for a runner-up, which the language model would not declare. */
  readonly recommended: boolean;
  /** One short line, in the language model's words. It is untrusted: show it only as text. */
  readonly reason: string;
}

export interface Answer {
  /** Likeliest first, and never empty. */
  readonly chosen: readonly ChosenConcept[];
  /** What was left out of the reply, a sentence each. They quote it: show them only as text. */
  readonly dropped: readonly string[];
}
