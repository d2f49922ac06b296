/** Lists of commands with four arguments, as the graphics venues' classes have them. */
import { namedBy } from "../../../paper/declared.ts";
import type { Entry } from "../../../paper/paper.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import { lineage } from "../../../taxonomy/taxonomy.ts";
import { trimmed } from "../syntax/cursor.ts";
import { after, type Command, type Document } from "../syntax/document.ts";
import { argumentsOf, entryOf } from "./category.ts";
import { spanFrom, type Form } from "./form.ts";

interface Item {
  readonly command: string;
  readonly scheme: "ccs2012" | "ccs1998";
  readonly read: (command: Command, document: Document, schemes: Schemes) => Entry | undefined;
  readonly write: Form["entry"];
}

/** Eurographics puts a label first, and the other classes the code. */
const CODE_FIRST = /^\\\w+\s*\{\s*[A-K]\./;

/** `\CCScat{Computer Graphics}{I.3.3}{Picture/Image Generation}{Display algorithms}` */
function codedItem(name: string, codeFirst: boolean): Item {
  return {
    command: name,
    scheme: "ccs1998",
    read(command, document, schemes) {
      const cursor = after(command);
      const head = [cursor.group(), cursor.group()];
      if (codeFirst || CODE_FIRST.test(command.source.masked.slice(command.start, cursor.at)))
        head.reverse();
      const [upper, code, own] = [...head, cursor.group()];
      if (!upper || !code || !own) return undefined;
      const parts = { code, labels: [upper, own], descriptors: cursor.group() };
      return entryOf(command, spanFrom(command, cursor.at), parts, document, schemes);
    },
    write(choice, like = "") {
      const { upper, own, descriptors } = argumentsOf(choice);
      const head = [upper, choice.concept.id];
      if (codeFirst || CODE_FIRST.test(like)) head.reverse();
      return `\\${name}{${[...head, own, descriptors].join("}{")}}`;
    },
  };
}

/** `\CCScatTwelve{Area}{Second level}{Third level}{Concept}`, in which the last ones may be empty. */
const PATH_ITEM: Item = {
  command: "CCScatTwelve",
  scheme: "ccs2012",
  read(command, document, { ccs2012 }) {
    const cursor = after(command);
    const labels = Array.from({ length: 4 }, () => cursor.group())
      .flatMap((group) => (group ? document.written(command, trimmed(command.source, group)) : []))
      .filter(({ text }) => text);
    const span = spanFrom(command, cursor.at);
    return labels[0] && { span, concept: namedBy(ccs2012, labels)[0], labels, descriptors: [] };
  },
  write({ concept }) {
    const path = lineage(concept).map(({ label }) => label.replace("ö", '\\"o'));
    const labels = path.length > 4 ? [...path.slice(0, 3), concept.label] : [...path, "", "", ""];
    return `\\CCScatTwelve{${labels.slice(0, 4).join("}{")}}`;
  },
};

/** `opener` is an environment's `begin{name}`, or a command that takes the list as its argument. */
function listOf(opener: string, item: Item, separator: string): Form {
  const isEnvironment = opener.startsWith("begin");
  return {
    kind: "printed",
    commands: [opener, item.command],
    separator,
    frame: isEnvironment
      ? [`\\${opener}\n`, `\n\\${opener.replace("begin", "end")}`]
      : [`\\${opener}{\n`, "\n}"],
    entry: item.write,
    read(command, document, schemes) {
      const cursor = after(command);
      const whole =
        command.name === opener &&
        (isEnvironment
          ? document.closerOf(command)
          : cursor.group() && spanFrom(command, cursor.at));
      const entries = (whole ? document.within(command, whole) : [command])
        .filter(({ name }) => name === item.command)
        .flatMap((member) => item.read(member, document, schemes) ?? []);
      const end = (whole || entries[0]?.span)?.end;
      return end && entries.length > 0
        ? { scheme: item.scheme, span: spanFrom(command, end), entries }
        : undefined;
    },
  };
}

/** Eurographics. */
export const CCSCAT = listOf("begin{classification}", codedItem("CCScat", false), "\n");
/** SIGGRAPH. */
export const CRCAT = listOf("begin{CRcatlist}", codedItem("CRcat", true), ";\n");
/** IEEE's vgtc, for each scheme. */
export const CCSCAT_LIST = listOf("CCScatlist", codedItem("CCScat", true), ";\n");
export const CCSCAT_TWELVE = listOf("CCScatlist", PATH_ITEM, ";\n");
