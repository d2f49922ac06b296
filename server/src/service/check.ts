import { memoize } from "../memoize.ts";
import type { Paper } from "../paper/paper.ts";
import { fromRecord } from "../paper/record.ts";
import {
  isProblem,
  placeFindings,
  reviewOf,
  type PlacedFinding,
  type Review,
} from "../report/review.ts";
import { check } from "../rules/check.ts";
import type { Finding } from "../rules/finding.ts";
import { commandFor } from "./authoring/candidate-fixes.ts";
import { locate } from "./files/locations.ts";
import { NOT_A_PAPER, type Input, type Skipped } from "./inputs/input.ts";
import type { Host } from "./ports.ts";
import { reviewRankings } from "./rankings.ts";
import { folderOfInput, hasOwnSettings, settingsUnder, type Policy } from "./settings/policy.ts";
import { inScheme } from "./settings/settings.ts";
import { underVenue, venueSeverities } from "./settings/venue.ts";

export interface CheckedPaper extends Review {
  /** It has settings or a silencing comment of its own, which were not obeyed. */
  readonly overruled: boolean;
}

export function placed(
  input: Input,
  paper: Paper,
  findings: readonly Finding[],
  commandOf?: Parameters<typeof placeFindings>[3],
): PlacedFinding[] {
  const { file } = input;
  if ("paper" in input)
    return placeFindings(paper, findings, (uri) => locate(file, uri).name, commandOf);
  const { line } = input;
  return placeFindings(paper, findings, () => file.name).map((it) => ({
    ...it,
    line,
    endLine: line,
  }));
}

/** Gives the function that checks each paper of a run. */
export function checker(
  host: Host,
  { policy }: { readonly policy: Policy },
): (input: Input) => Promise<CheckedPaper | Skipped> {
  const { schemes } = host.models;
  const { trusted } = policy;
  const settingsIn = settingsUnder(host, policy);
  const venueOf = memoize((folder) => venueSeverities(host, policy, folder));

  return async (input) => {
    const written = "paper" in input ? input.paper : fromRecord(input.record, schemes);
    if ("paper" in input && !written.isPaper) {
      // A hook names every changed source, figures and notes too. A chair's PDF is a submission.
      const minor = trusted || input.reread !== undefined;
      return { skipped: `${input.id} is not checked: ${NOT_A_PAPER}`, minor, named: true };
    }
    const folder = folderOfInput(input);
    const settings = await settingsIn(folder);
    const venue = await venueOf(trusted ? folder : policy.folder);
    const { paper, severities } = underVenue(
      inScheme(written, settings),
      settings.severities,
      venue,
    );
    const rankings = reviewRankings(host, paper, { model: settings.model, trusted });
    const findings = check(paper, { schemes, rankings, severities, honourSilencing: trusted });

    // Nothing tells an author from a chair who has one submission, so what was obeyed leaves a trace.
    const maySilence = settings.severities ?? written.silenced.length > 0;
    const silenced = (maySilence ? check(paper, { schemes, honourSilencing: false }) : []).filter(
      (problem) => isProblem(problem) && !findings.some(({ code }) => code === problem.code),
    );
    const isRaised = ({ code }: Finding): boolean =>
      code in venue &&
      (written.silenced.some((it) => it === code || it === "all") ||
        (settings.severities?.[code] ?? venue[code]) !== severities[code]);
    const overruled = trusted
      ? findings.some(isRaised)
      : written.silenced.length > 0 || (await hasOwnSettings(host, policy, folder));
    return {
      ...reviewOf(
        input.id,
        paper,
        placed(input, paper, findings, (finding, fix) => commandFor(schemes, paper, finding, fix)),
        rankings,
        schemes,
      ),
      ...(silenced.length > 0 && { silenced: placed(input, paper, silenced) }),
      extracted: "paper" in input && !input.reread,
      overruled,
    };
  };
}
