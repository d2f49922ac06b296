import { writeFragment } from "../../latex/fragment.ts";
import { KeySite } from "../sites/key.ts";
import { indent } from "../text.ts";
import { addLatex, append, literal, setValue } from "../yaml/edits.ts";
import { at, isTrue, textsOf } from "../yaml/value.ts";
import { afterTitle } from "./pandoc.ts";
import { classFacts, type ToolContext, type Tool } from "./tool.ts";

/** Quarto's `acm-pdf` format, whose template prints `acm-metadata.ccs` as raw LaTeX. */
export function quarto({ project, schemes }: ToolContext): Tool | undefined {
  const acm = project.get("acm-metadata");
  const [map] = project.metadata;
  if (!map || (!acm && !project.formats.some((format) => format.startsWith("acm-"))))
    return undefined;
  const stated = textsOf(at(acm, "acmart-options"));
  const facts = classFacts("acmart", [
    ...(stated.length > 0 || isTrue(at(acm, "final")) ? stated : ["review"]),
    ...(isTrue(at(acm, "anonymous")) ? ["anonymous"] : []),
  ]);
  return (
    facts && {
      ...facts,
      insert(choices) {
        const latex = writeFragment("acmart", choices, schemes);
        const ccs = indent(`ccs: ${literal(latex)}`, 2);
        if (acm?.style === "map") return addLatex(project.fileOf(acm), acm, "ccs", latex);
        if (acm && acm.start === acm.end) return setValue(project.fileOf(acm), acm, `\n${ccs}`);
        return append(project.fileOf(map), map, `acm-metadata:\n${ccs}`);
      },
      whyNotPrinted: (site) =>
        site instanceof KeySite && site.value !== at(acm, "ccs")
          ? "Quarto's ACM format prints only acm-metadata.ccs"
          : afterTitle(site),
    }
  );
}
