import type { Command } from "commander";
import type { PaperRecord } from "../../paper/record.ts";
import type { FormName } from "../../service/authoring/types.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { displayName, type AcmScheme } from "../../taxonomy/taxonomy.ts";
import { columnOption, examples, formatOption, pathsArgument } from "../options.ts";
import { FORMS, isForm, printPasted } from "../pasting.ts";
import { readable } from "../results.ts";
import { openService } from "../service.ts";
import { labelOf, relevanceOf } from "../suggestions.ts";
import { oneLine, print, printJson, styled, type Text } from "../terminal.ts";

function described(record: PaperRecord, schemes: Schemes): Text[] {
  const name = (scheme: AcmScheme, id: string): string => {
    const concept = schemes[scheme].get(id);
    return concept ? displayName(concept) : id;
  };
  const fields = {
    Class: [record.class ?? ""],
    Title: [record.title || "(none)"],
    Abstract: [record.abstract || "(none)"],
    Keywords: [record.keywords.join("; ")],
    "CCS 2012": record.ccs2012.map(
      ({ id, weight }) => name("ccs2012", id) + (weight ? `, ${relevanceOf(weight)}` : ""),
    ),
    "CCS 1998": record.ccs1998.map(({ id, descriptors }) =>
      labelOf({ label: name("ccs1998", id), descriptors }),
    ),
    Terms: [record.generalTerms.join(", ")],
    Labels: record.labels ?? [],
    Note: record.modelLabelled ? ["These labels are the model's."] : [],
  };
  const lines = Object.entries(fields).flatMap(([field, values]) =>
    values
      .filter(Boolean)
      .flatMap((value, at) => [
        styled("dim", `  ${(at ? "" : field).padEnd(10)}`),
        `${oneLine(value)}\n`,
      ]),
  );
  return [styled("bold", oneLine(record.id)), "\n", ...lines];
}

async function run(
  paths: string[],
  { format, column }: { format: "text" | "json" | FormName; column?: string },
): Promise<void> {
  const { service, targets } = await openService(paths);
  if (isForm(format))
    return printPasted(
      readable(service.pasteDeclared(targets, { form: format, column }), paths),
      format,
    );
  const { toRecord } = await import("../../paper/record.ts");
  for await (const input of readable(service.read(targets, { column }), paths)) {
    const record = "record" in input ? input.record : toRecord(input.paper, input.id);
    await (format === "json" ? printJson(record) : print(...described(record, service.schemes)));
  }
}

export function register(program: Command): void {
  program
    .command("read")
    .description("Print each paper's title, abstract, keywords and declared concepts")
    .addArgument(pathsArgument())
    .addOption(columnOption())
    .addOption(formatOption(...FORMS))
    .addHelpText(
      "after",
      examples({
        "See what suggestions are based on": "ccs-lens read paper.tex",
        "The XML for a submission form": "ccs-lens read --format xml paper.tex",
        "Make a corpus to train on": "ccs-lens read --format json proceedings/ > corpus.jsonl",
      }),
    )
    .action(run);
}
