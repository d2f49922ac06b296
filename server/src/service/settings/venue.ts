/** The severities that a venue gives. Nothing inside a submission can lower them. */
import { ignoreInputError } from "../../input-error.ts";
import type { Paper } from "../../paper/paper.ts";
import { baseName, folderOf } from "../../paper/uri.ts";
import { RULES } from "../../rules/rules.ts";
import { planRun } from "../inputs/plan.ts";
import type { Host } from "../ports.ts";
import { isAuthorsRun, type Policy } from "./policy.ts";
import { readSettings, settingsFilesFrom, type Severities } from "./settings.ts";

const STRICTNESS = ["off", "hint", "information", "warning", "error"];

const isAtLeast = (a = "off", b = "off"): boolean => STRICTNESS.indexOf(a) >= STRICTNESS.indexOf(b);

/**
 * The strictest severities of the settings above a paper's folder, down to the first that says
 * `trust`. Those in the folder itself are the author's own, unless it holds other papers too.
 */
export async function venueSeverities(
  host: Host,
  { trusted, options, folder: named }: Policy,
  paperFolder: string,
): Promise<Severities> {
  if (options.trust) return {};
  const { files } = host;
  const folder = trusted ? paperFolder : named;
  const venue: Record<string, Severities[string]> = {};
  for (const uri of (await settingsFilesFrom(files, folder)).reverse()) {
    if (folderOf(uri) === files.homeFolder) continue;
    const isBeside = folderOf(uri) === folder;
    const reading = readSettings(files, uri, { model: "" });
    // A stranger's damaged settings must not stop the check.
    const settings = await (isBeside ? reading.catch(ignoreInputError) : reading);
    if (trusted && settings?.trust) break;
    if (!settings?.severities || (trusted && isBeside && (await holdsOnePaper(host, folder))))
      continue;
    for (const [code, severity] of Object.entries(settings.severities))
      if (severity !== "off" && isAtLeast(severity, venue[code])) venue[code] = severity;
  }
  return venue;
}

async function holdsOnePaper(host: Host, uri: string): Promise<boolean> {
  return isAuthorsRun(host, await planRun(host, [{ uri, name: baseName(uri) }]));
}

/** A paper and its own severities, once nothing in them goes below the venue's. */
export function underVenue(
  paper: Paper,
  own: Severities | undefined,
  venue: Severities,
): { readonly paper: Paper; readonly severities: Severities } {
  const severities = { ...own };
  for (const { code, severity } of RULES)
    if (venue[code] && isAtLeast(venue[code], own?.[code] ?? severity))
      severities[code] = venue[code];
  const named = paper.silenced.includes("all") ? RULES.map(({ code }) => code) : paper.silenced;
  return { paper: { ...paper, silenced: named.filter((code) => !venue[code]) }, severities };
}
