import { after, type Command, type Document } from "../syntax/document.ts";
import { COMMENT } from "../syntax/scan.ts";
import { acmart } from "./acmart.ts";
import { acmsiggraph } from "./acmsiggraph.ts";
import { acmsmall } from "./acmsmall.ts";
import { egpubl } from "./egpubl.ts";
import { jucs } from "./jucs.ts";
import { defines, type ClassUse, type Family, type LatexClass } from "./latex-class.ts";
import { lipics } from "./lipics.ts";
import { lmcs } from "./lmcs.ts";
import { other } from "./other.ts";
import { programming } from "./programming.ts";
import { sigAlternate } from "./sig-alternate.ts";
import { sigchi } from "./sigchi.ts";
import { sigplanconf } from "./sigplanconf.ts";
import { svjour } from "./svjour.ts";
import { vgtc } from "./vgtc.ts";

const FAMILIES: readonly Family[] = [
  acmart,
  lipics,
  sigAlternate,
  sigplanconf,
  sigchi,
  acmsmall,
  acmsiggraph,
  egpubl,
  vgtc,
  programming,
  lmcs,
  svjour,
  jucs,
];

const LOAD_CLASS = /\\LoadClass(?:WithOptions)?\s*(?:\[([^[\]]*)\]\s*)?\{([^{}]*)\}/;
const PASS_OPTIONS = /\\PassOptionsToClass\s*\{([^{}]*)\}/g;

function familyOf(use: ClassUse): LatexClass | undefined {
  const name = use.name.toLowerCase();
  return FAMILIES.map((family) => family({ ...use, name })).find(Boolean);
}

/** A class of the project's own counts as the one that it is built on. */
export function latexClass(use: ClassUse): LatexClass {
  const [, options = "", base = ""] = LOAD_CLASS.exec(use.source ?? "") ?? [];
  const inherited = new Set([...use.options, ...optionsIn(options)]);
  const named = familyOf(use);
  if (named && !lacksCommands(use, base, named)) return named;
  return (
    familyOf({ ...use, name: baseName(base), options: inherited, source: undefined }) ??
    other({ ...use, name: use.name.toLowerCase() })
  );
}

/** Whether the class's file is at hand, and would fail on what its name leads us to write. */
function lacksCommands(
  { source, document }: ClassUse,
  base: string,
  { scheme, writes }: LatexClass,
): boolean {
  // Any other base class, and a file that is only a stub, may have the commands from elsewhere.
  const isWhole = base
    ? /^(?:article|amsart|report|book)$/.test(base)
    : source?.includes("\\maketitle");
  const command = writes[scheme]
    ?.at(-1)
    ?.commands.at(-1)
    ?.replace(/^begin\{|\}$/g, "");
  return (
    !!source && !!isWhole && !!command && !defines(source, command) && !document.macros.has(command)
  );
}

/** The paper's class. If a conditional chooses among several, the first that takes concepts. */
export function classUse(document: Document): ClassUse | undefined {
  const commands = [...document.all("documentclass"), ...document.all("documentstyle")];
  const uses = commands
    .filter((command, at) => at === 0 || (command.doubtful && command.uri === commands[0]?.uri))
    .slice(0, FAMILIES.length)
    .map((command) => useOf(command, document));
  return uses.find(familyOf) ?? uses[0];
}

function useOf(command: Command, document: Document): ClassUse {
  const cursor = after(command);
  const [options = "", path = ""] = [cursor.option(), cursor.group()].map(
    (span) =>
      span && document.withMacros(document.latex(command, span)).replaceAll(COMMENT, "").trim(),
  );
  const passed = [...document.root.masked.slice(0, command.start).matchAll(PASS_OPTIONS)].map(
    (match) => match[1],
  );
  return {
    name: baseName(path),
    options: new Set(optionsIn([...passed, options].join())),
    source: document.included.get(path)?.masked,
    document,
  };
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.cls$/, "");
}

/** `review=true` is `review`, and `review=false` is not. */
export function optionsIn(list: string): string[] {
  return list.split(",").map((option) => option.replace(/\s/g, "").replace(/=true$/, ""));
}
