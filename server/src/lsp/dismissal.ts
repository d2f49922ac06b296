import type { Command } from "vscode-languageserver";
import { schemes } from "../node/shipped.ts";
import type { Finding } from "../rules/finding.ts";
import type { Rankings } from "../rules/rule.ts";
import { SCHEMES, type Concept } from "../taxonomy/taxonomy.ts";
import { toChosen } from "./concepts.ts";
import { commandFor } from "./features/commands.ts";
import type { OpenPaper } from "./workspace/papers.ts";
import { Commands } from "./protocol.ts";

/** The command that makes an opinion go for good. A certain finding has none. */
export function dismissal(
  open: OpenPaper,
  finding: Finding,
  rankings: Rankings,
): Command | undefined {
  const { code, concept: id = "" } = finding;
  const scheme = SCHEMES.find((one) => rankings[one] && schemes[one].get(id));
  const concept = scheme && schemes[scheme].get(id);
  if (!concept) return undefined;
  const never = (concept: Concept): Command =>
    commandFor(open, `Never suggest "${concept.label}" for this paper`, Commands.dismiss, [
      toChosen({ concept }),
    ]);
  switch (code) {
    case "unlikely-concept":
      return commandFor(open, `Keep "${concept.label}" and stop asking`, Commands.keep, [
        toChosen({ concept }),
      ]);
    case "missing-concept":
      return never(concept);
    case "more-specific": {
      const { narrower } = rankings[scheme]?.assessments.find((one) => one.id === id) ?? {};
      const below = narrower && schemes[scheme].get(narrower.id);
      return below && never(below);
    }
    default:
      return undefined;
  }
}
