import { Option, type Command } from "commander";
import { displayName } from "../../taxonomy/taxonomy.ts";
import { examples, formatOption } from "../options.ts";
import { conceptLines, labelOf } from "../suggestions.ts";
import { complain, oneLine, print, printJson, say, styled } from "../terminal.ts";

interface Options {
  readonly to: "ccs2012" | "ccs1998";
  readonly format: "text" | "json";
}

async function run(names: string[], { to, format }: Options): Promise<void> {
  const { schemes } = await import("../../node/shipped.ts");
  const { convert } = await import("../../taxonomy/crosswalk.ts");
  const { resolve } = await import("../../taxonomy/lookup.ts");
  const { nearest } = await import("../../taxonomy/nearest.ts");
  const from = schemes[to === "ccs2012" ? "ccs1998" : "ccs2012"];
  let converted = false;
  for (const name of names) {
    const [, code, descriptors] = /^([A-K][.\dm]*)\/(.+)$/i.exec(name) ?? [];
    const [concept] = [...resolve(from, code ?? name), ...resolve(schemes[to], name)];
    if (!concept) {
      const [near] = nearest(from, [name], 1);
      const advice = near
        ? `Did you mean "${displayName(near)}"?`
        : "Find it with ccs-lens search.";
      complain(`"${name}" is not a concept of ${from.scheme}. ${advice}`);
      continue;
    }
    const source = {
      id: concept.id,
      label: displayName(concept),
      descriptors: descriptors?.split(/\s*;\s*/),
    };
    const suggestions = convert({ concept, descriptors: source.descriptors }, to, schemes).map(
      ({ concept, descriptors }) => ({ id: concept.id, label: displayName(concept), descriptors }),
    );
    if (format === "json") {
      await printJson({ id: name, from: source, scheme: to, suggestions });
      continue;
    }
    await print(
      styled("bold", oneLine(labelOf(source))),
      suggestions.length > 0 ? "" : " has no counterpart.",
    );
    for (const [place, found] of suggestions.entries()) {
      await print(
        ...conceptLines(`${place + 1}.`.padStart(8), labelOf(found), [
          to === "ccs2012" && found.id,
        ]),
      );
    }
    converted = true;
  }
  if (converted) say("The crosswalk is model-labelled. It is not ACM's.");
}

export function register(program: Command): void {
  program
    .command("convert")
    .description("Cross between the 1998 and 2012 schemes")
    .argument("<concept...>", "ids, codes or labels; a 1998 code may end in /descriptor")
    .addOption(
      new Option("--to <scheme>", "the scheme to cross to")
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
