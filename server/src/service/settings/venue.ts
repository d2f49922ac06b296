/** What a venue asks of its papers. Nothing inside a submission can lower that. */
import { ignoreInputError } from "../../input-error.ts";
import type { Paper } from "../../paper/paper.ts";
import { baseName, folderOf } from "../../paper/uri.ts";
import { RULES } from "../../rules/rules.ts";
import { planRun } from "../inputs/plan.ts";
import type { Host } from "../ports.ts";
import { isAuthorsRun, type Policy } from "./policy.ts";
import { readSettings, settingsFilesFrom, type Settings, type Severities } from "./settings.ts";

const STRICTNESS = ["off", "hint", "information", "warning", "error"];

const isAtLeast = (a = "off", b = "off"): boolean => STRICTNESS.indexOf(a) >= STRICTNESS.indexOf(b);

/** The least severities, and the least number of concepts. */
export type Floor = Required<Pick<Settings, "severities" | "require">>;

function raise(floor: Floor, { severities, require = 0 }: Settings): Floor {
  // A required number would mean nothing if its finding could be turned off.
  const asked: Severities = { ...(require > 0 && { "missing-ccs": "warning" }), ...severities };
  const higher = Object.entries(asked).filter(
    ([code, severity]) => severity !== "off" && isAtLeast(severity, floor.severities[code]),
  );
  return {
    severities: { ...floor.severities, ...Object.fromEntries(higher) },
    require: Math.max(floor.require, require),
  };
}

/**
 * The strictest of the options and the settings above a paper's folder, down to the first that says
 * `trust`. Those in the folder itself are the author's own, unless it holds other papers too.
 */
export async function venueFloor(host: Host, policy: Policy, folder: string): Promise<Floor> {
  const [{ files }, { trusted, options }] = [host, policy];
  let floor = raise({ severities: {}, require: 0 }, { require: options.require });
  for (const uri of options.trust ? [] : (await settingsFilesFrom(files, folder)).reverse()) {
    if (folderOf(uri) === files.homeFolder) continue;
    const isBeside = folderOf(uri) === folder;
    const reading = readSettings(files, uri, { model: "" });
    // A stranger's damaged settings must not stop the check.
    const settings = (await (isBeside ? reading.catch(ignoreInputError) : reading)) ?? {};
    if (trusted && settings.trust) break;
    const asksSomething = settings.severities ?? settings.require;
    if (asksSomething && !(trusted && isBeside && (await holdsOnePaper(host, folder))))
      floor = raise(floor, settings);
  }
  return floor;
}

async function holdsOnePaper(host: Host, uri: string): Promise<boolean> {
  return isAuthorsRun(host, await planRun(host, [{ uri, name: baseName(uri) }]));
}

/** A paper and its own settings, once nothing in them goes below the floor. */
export function aboveFloor(paper: Paper, own: Settings, floor: Floor): Floor & { paper: Paper } {
  const severities = { ...own.severities };
  for (const { code, severity } of RULES) {
    const least = floor.severities[code];
    if (least && isAtLeast(least, severities[code] ?? severity)) severities[code] = least;
  }
  const named = paper.silenced.includes("all") ? RULES.map(({ code }) => code) : paper.silenced;
  return {
    paper: { ...paper, silenced: named.filter((code) => !floor.severities[code]) },
    severities,
    require: Math.max(own.require ?? 0, floor.require),
  };
}
