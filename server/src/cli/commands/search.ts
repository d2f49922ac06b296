import type { Command } from "commander";
import type { Settings } from "../../service/settings/settings.ts";
import { lineage } from "../../taxonomy/taxonomy.ts";
import { examples, formatOption, modelOption, schemeOption, topOption } from "../options.ts";
import { openService } from "../service.ts";
import { conceptLines, labelOf } from "../suggestions.ts";
import { print, printJson, say } from "../terminal.ts";

interface Options extends Pick<Settings, "scheme" | "model"> {
  readonly top: number;
  readonly format: "text" | "json";
}

async function run(words: string[], options: Options): Promise<void> {
  const query = words.join(" ").trim();
  const { service } = await openService();
  const { scheme, taxonomy, suggestions } = await service.searchScheme(query, options);
  if (suggestions.length === 0) say("No concept fits these words. Try others, or a longer phrase.");
  if (options.format === "json") return printJson({ id: query, scheme, suggestions });

  let noted = false;
  for (const [place, suggestion] of suggestions.entries()) {
    const concept = taxonomy.get(suggestion.id);
    const path =
      concept &&
      scheme !== "ccs1998" &&
      lineage(concept)
        .map(({ label }) => label)
        .join(" → ");
    const id = !suggestion.label.startsWith(suggestion.id) && suggestion.id;
    await print(
      ...conceptLines(`${place + 1}.`.padStart(8), path || labelOf(suggestion), [
        concept?.note,
        id,
      ]),
    );
    noted ||= scheme !== "custom" && !!concept?.note;
  }
  if (noted) say("A model wrote the notes. They are not ACM's.");
}

export function register(program: Command): void {
  program
    .command("search")
    .description("Find concepts by label, synonym, code or a phrase of your own")
    .argument("<words...>", "what to look for")
    .addOption(schemeOption("the scheme, if not ccs2012"))
    .addOption(topOption("how many concepts to list, at most").default(10))
    .addOption(modelOption())
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "In your own words": "ccs-lens search making builds faster",
        "By 1998 code": "ccs-lens search --scheme ccs1998 H.3.3",
      }),
    )
    .action(run);
}
