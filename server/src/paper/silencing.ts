const DIRECTIVE = /^[%\s]*ccs-lens-disable(?![\w-])([^\r\n]*)/;

/**
 * The finding codes that a comment silences: those after `ccs-lens-disable`, or `all` if it names
 * none. What follows `--` is the author's reason.
 */
export function silencedBy(comment: string): string[] {
  const rest = DIRECTIVE.exec(comment)?.[1];
  if (rest === undefined) return [];
  const [codes = ""] = rest.toLowerCase().split("--");
  return codes.match(/[a-z][a-z-]*/g) ?? ["all"];
}
