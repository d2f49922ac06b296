import type { Paper } from "./paper.ts";

const DEFINITIONS =
  /macro|command|def(?:n?s|initions?)\b|notation|symbol|math|package|style|colou?r|listing|tikz|glyph|\b(?:epsf|psfig|xy(?:pic)?|amssym|pdf-trans)\b|\.(?:sty|def|cfg|fd)$/i;

/** Whether it is a usual name of a file that only defines commands, such as TeX's own `glyphtounicode`. */
export const namesDefinitions = (name: string): boolean => DEFINITIONS.test(name);

const FRONT_MATTER =
  /ccs|concept|categor(?:y|ies)$|classif\w+$|keyword|abstract|front|meta(?:data)?$/i;

/** Why no list of concepts may be started: an included file that was not read may already hold one. */
export function unreadWarning({ unread, declarations }: Paper): string | undefined {
  // Of a file that is absent, only the name and the place say what it was for.
  const file = unread.find(
    ({ name, error, inBody }) =>
      error ??
      (FRONT_MATTER.test(name) ||
        (declarations.length === 0 && !inBody && !namesDefinitions(name))),
  );
  if (!file) return undefined;
  const cause = file.error?.message ?? "It was not found.";
  return `The included file "${file.name}" may already hold concepts, and was not read. ${cause}`;
}
