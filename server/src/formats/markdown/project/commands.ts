import { memoizeWeakly } from "../../../memoize.ts";
import { URI } from "vscode-uri";
import { baseName, beside } from "../../../paper/uri.ts";
import { kindOf, type SourceFile } from "../source.ts";
import type { MarkdownFiles } from "./markdown-files.ts";
import { standsAlone } from "./roles.ts";

const BUILD_FILE = /^(?:(?:gnu)?makefile|justfile|.*\.(?:sh|mk|bat|ps1))$/i;
/** No build file of a paper is longer, or has more scripts beside it. */
const LONGEST = 100_000;
const MOST_SCRIPTS = 10;
const ASSIGNMENT = /^(?:export )?(\w+) *(\+?)[:?]?= *(.*)$/;
const RULE = /^[^\s#:=][^:=]*:(?!=)(.*)$/;
const PATH = /([^\s="']+)["']?$/;
const HEADER = /(?:-H|--include-in-header)[= ]?["']?([^\s"']{1,200}\.tex)/g;
const DEEPEST_VARIABLE = 3;

/** A pandoc command: the files that it reads, and the last that it passes with `-H`. */
export interface Command {
  readonly inputs: readonly string[];
  readonly header: string | undefined;
}

const SCANNER = { name: "script", scan: (_uri: string, text: string) => commandsIn(text) };

const scriptsAmong = memoizeWeakly((uris: readonly string[]) =>
  uris.filter((uri) => BUILD_FILE.test(baseName(uri))),
);

/** The pandoc commands in a folder's Makefile or scripts that may concern a file, with URIs for their paths. */
export async function pandocCommands(
  folder: string,
  opened: SourceFile,
  files: MarkdownFiles,
): Promise<Command[]> {
  const { graph } = files;
  const scripts = scriptsAmong(await graph.list(folder));
  const commands: Command[] = [];
  let read = 0;
  for (const uri of scripts) {
    const text = (await graph.text(uri)) ?? "";
    if (!/pandoc/i.test(text)) continue;
    if (text.length > LONGEST || ++read > MOST_SCRIPTS) {
      graph.limitsMet.add(
        `${baseName(uri)} was not searched for pandoc commands: the limit is ${MOST_SCRIPTS} scripts in a folder, of ${LONGEST} characters each.`,
      );
      continue;
    }
    const all = graph.scan(SCANNER, uri, text);
    const path = URI.parse(opened.uri).path;
    for (const { inputs, header } of standsAlone(opened) ? apartFromOthers(all, path) : all) {
      commands.push({
        inputs: inputs.map((input) => beside(uri, input)),
        header: header && beside(uri, header),
      });
    }
  }
  return commands;
}

/** Without the commands that build only other texts than this one and those built with it. */
function apartFromOthers(commands: readonly Command[], opened: string): Command[] {
  const mayBeOpened = (path: string): boolean => opened.endsWith(path.replace(/^.*\.\//, ""));
  const textsOf = ({ inputs }: Command): string[] =>
    inputs.filter((path) => kindOf(path) === "markdown" && !/[%*]/.test(path));
  const own = new Set(
    commands
      .map(textsOf)
      .filter((texts) => texts.some(mayBeOpened))
      .flat(),
  );
  // A defaults file or a pattern may still bring it in.
  if (own.size === 0) return [...commands];
  return commands.filter((command) => {
    const texts = textsOf(command);
    return texts.length === 0 || texts.some((path) => own.has(path));
  });
}

function commandsIn(script: string): Command[] {
  const lines = script
    .replace(/\\(?:\r\n?|\n)/g, " ")
    .split(/\r\n?|\n/)
    .filter((line) => !/^\s*#/.test(line));
  const variables = new Map<string, string>();
  const recipes: { line: string; prerequisites: string }[] = [];
  let prerequisites = "";
  for (const line of lines) {
    const [, name, adds, value = ""] = ASSIGNMENT.exec(line) ?? [];
    if (name) variables.set(name, adds ? `${variables.get(name) ?? ""} ${value}` : value);
    else if (RULE.test(line) && !/pandoc /.test(line)) prerequisites = RULE.exec(line)?.[1] ?? "";
    else recipes.push({ line, prerequisites });
  }

  // Variables that name each other must not grow without bound.
  let budget = 10 * LONGEST;
  const within = (text: string): string => ((budget -= text.length + 1) > 0 ? text : "");
  const expand = (text: string, depth = 0): string =>
    text.replace(/\$[({]?(\w+)[)}]?/g, (_all, name: string) =>
      depth < DEEPEST_VARIABLE ? expand(within(variables.get(name) ?? ""), depth + 1) : "",
    );
  return recipes.flatMap(({ line, prerequisites }) => {
    const command = expand(line).replace(/\$[<^+]/g, (automatic) => {
      const all = expand(within(prerequisites)).trim();
      return automatic === "$<" ? (all.split(/\s/, 1)[0] ?? "") : all;
    });
    if (!/\bpandoc\b/.test(command)) return [];
    const header = [...command.matchAll(HEADER)].at(-1)?.[1];
    return { inputs: filesOf(command.split(/\s+/)), header };
  });
}

function filesOf(words: readonly string[]): string[] {
  return words.flatMap((word, at) => {
    const isOutput =
      /^(?:-o|--output|>)$/.test(words[at - 1] ?? "") || /^(?:-o|--output=|>)/.test(word);
    const path = !isOutput && word.length < 300 && PATH.exec(word)?.[1];
    return path && kindOf(path) ? path : [];
  });
}
