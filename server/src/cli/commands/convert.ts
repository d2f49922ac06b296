import { Option, type Command } from "commander";
import { InputError } from "../../input-error.ts";
import type { Conversion } from "../../service/look-up.ts";
import { examples, formatOption } from "../options.ts";
import { openService } from "../service.ts";
import { conceptLines, labelOf } from "../suggestions.ts";
import { complain, oneLine, print, printJson, say, styled } from "../terminal.ts";

interface Options {
  readonly to: "ccs2012" | "ccs1998";
  readonly format: "text" | "json";
}

async function printConversion({ from, scheme, suggestions }: Conversion): Promise<void> {
  const none = suggestions.length > 0 ? "" : " has no counterpart.";
  await print(styled("bold", oneLine(labelOf(from))), none);
  for (const [place, found] of suggestions.entries()) {
    const id = scheme === "ccs2012" && found.id;
    await print(...conceptLines(`${place + 1}.`.padStart(8), labelOf(found), [id]));
  }
}

async function run(names: string[], { to, format }: Options): Promise<void> {
  const { service } = await openService();
  let converted = false;
  for (const id of names) {
    try {
      const conversion = service.convert(id, to);
      await (format === "json" ? printJson({ id, ...conversion }) : printConversion(conversion));
      converted = true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(error.message);
    }
  }
  if (converted && format === "text") say("The crosswalk is model-labelled. It is not ACM's.");
}

export function register(program: Command): void {
  program
    .command("convert")
    .description("Convert between the 1998 and 2012 schemes")
    .argument("<concept...>", "ids, codes or labels; a 1998 code may end in /descriptor")
    .addOption(
      new Option("--to <scheme>", "the scheme to convert to")
        .choices(["ccs2012", "ccs1998"])
        .makeOptionMandatory(),
    )
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "From 1998": 'ccs-lens convert --to ccs2012 H.3.3 "D.3.4/Compilers"',
        "From 2012": 'ccs-lens convert --to ccs1998 "Information systems~Recommender systems"',
      }),
    )
    .action(run);
}
