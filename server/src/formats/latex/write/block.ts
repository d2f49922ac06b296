import type { Dialect } from "../../../paper/paper.ts";
import { SCHEMES } from "../../../taxonomy/taxonomy.ts";
import type { LatexClass } from "../classes/latex-class.ts";
import { Document } from "../syntax/document.ts";
import { scan } from "../syntax/scan.ts";
import { LatexWriter } from "./writer.ts";

/** Gives the function that writes a class's whole declaration, apart from any paper. */
export function blockWriter(latexClass: LatexClass): NonNullable<Dialect["latexBlock"]> {
  return (choices, schemes) => {
    const writer = new LatexWriter(new Document(scan("", "")), latexClass, [], schemes);
    return writer.declare(SCHEMES, choices)[0]?.text.trim() ?? "";
  };
}
