import { CATEGORY, isCoded } from "../forms/category.ts";
import { COMMON_FORMS } from "../forms/common.ts";
import { COMMON_PACKAGES } from "../syntax/common-packages.ts";
import { CCSDESC, OLD_CCSDESC } from "../forms/ccsdesc.ts";
import { PLAIN } from "../forms/lead.ts";
import { TERMS } from "../forms/terms.ts";
import { XML } from "../forms/xml.ts";
import { afterAbstract, afterFrontMatter, beforeTitlePage } from "../write/place.ts";
import { defines, has2012, type ClassUse, type LatexClass } from "./latex-class.ts";

/** Classes that have no CCS commands, unless a copy or a package adds them. */
const WITHOUT_CCS =
  /^(?:(?:ext)?article|report|book|memoir|scr\w+|amsart|llncs|ieeetran|elsarticle)$/;

const LOADS =
  /\\(LoadClass|RequirePackage|usepackage|input)\w*\s*(?:\[[^[\]]*\]\s*)?\{?([^{}\\]*)/g;

/** Whether a class's source loads something that may define any command. */
function loadsUnknown(source: string): boolean {
  return [...source.matchAll(LOADS)].some(([, command, list = ""]) =>
    list
      .split(",")
      .map((name) => name.trim())
      .some((name) =>
        command === "LoadClass"
          ? !WITHOUT_CCS.test(name.toLowerCase())
          : !COMMON_PACKAGES.has(name),
      ),
  );
}

/**
 * Any other class asks for nothing. Many venues and universities copied ACM's commands into theirs:
 * where its source or the paper shows them, they are used. Otherwise concepts go in as plain text.
 */
export function other(use: ClassUse): LatexClass {
  const { name, source, document } = use;
  const isOpen =
    document.hasUnread || (source === undefined ? !WITHOUT_CCS.test(name) : loadsUnknown(source));
  const mayHave = (command = ""): boolean =>
    isOpen || defines(source ?? "", command.replace(/^begin\{|\}$/g, ""));
  const has = (command: string): boolean =>
    document.macros.has(command) ||
    defines(source ?? "", command) ||
    (isOpen && !!document.first(command));
  // Authors also define a \category of their own, as in category theory.
  const categories = mayHave("category") && document.all("category").some(isCoded);
  const writes = {
    ccs2012: [PLAIN.ccs2012],
    ccs1998: [categories ? CATEGORY : PLAIN.ccs1998],
    terms: [categories ? TERMS : PLAIN.terms],
  };
  const common = {
    requires: [],
    reads: COMMON_FORMS.filter(({ commands }) => mayHave(commands.at(-1))),
  };
  if (!has("ccsdesc") || !(has2012(use) ?? document.first("ccsdesc"))) {
    const place = categories ? afterAbstract : afterFrontMatter;
    return { ...common, scheme: categories ? "ccs1998" : "ccs2012", writes, place };
  }
  const xml = document.first("begin{CCSXML}") || source?.includes("CCSXML") ? [XML] : [];
  const old = has("printccsdesc");
  return {
    ...common,
    scheme: "ccs2012",
    writes: { ...writes, ccs2012: [...xml, old ? OLD_CCSDESC : CCSDESC] },
    place: old ? afterAbstract : beforeTitlePage,
    ...(old && { printCommand: "printccsdesc" }),
  };
}
