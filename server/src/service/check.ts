import { FORMATS } from "../formats/registry.ts";
import { memoize } from "../memoize.ts";
import type { Paper } from "../paper/paper.ts";
import { baseName } from "../paper/uri.ts";
import { conceptsOf, placeFindings, type PlacedFinding, type Review } from "../report/review.ts";
import { check } from "../rules/check.ts";
import { isProblem, type Finding } from "../rules/finding.ts";
import { commandFor } from "./authoring/candidate-fixes.ts";
import { correctionOf } from "./correction.ts";
import { describe, locate } from "./files/locations.ts";
import { NOT_A_PAPER, type Input, type Skipped } from "./inputs/input.ts";
import { paperOfRecord } from "./inputs/record-paper.ts";
import type { Host } from "./ports.ts";
import { reviewRankings } from "./rankings.ts";
import { folderOfInput, hasOwnSettings, settingsUnder, type Policy } from "./settings/policy.ts";
import { inScheme } from "./settings/settings.ts";
import { aboveFloor, venueFloor } from "./settings/venue.ts";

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
  const floorOf = memoize((folder) => venueFloor(host, policy, folder));

  return async (input) => {
    if ("record" in input && input.withdrawn) {
      const skipped = `${describe(input.file.name)}: paper ${input.id} is not checked: it is withdrawn or deleted.`;
      return { skipped, minor: true };
    }
    const written = "paper" in input ? input.paper : await paperOfRecord(input, schemes);
    if ("paper" in input && !written.isPaper) {
      // A hook names every changed source, figures and notes too. A chair's PDF is a submission.
      const minor = trusted || originOf(input) === "source";
      return { skipped: `${input.id} is not checked: ${NOT_A_PAPER}`, minor, named: true };
    }
    const folder = folderOfInput(input);
    const settings = await settingsIn(folder);
    const floor = await floorOf(trusted ? folder : policy.folder);
    const { paper, ...demands } = aboveFloor(inScheme(written, settings), settings, floor);
    const rankings = reviewRankings(host, paper, {
      model: settings.model,
      trusted,
      require: demands.require,
    });
    const pdf = "paper" in input ? await input.pdf?.() : undefined;
    const compiled = pdf && { name: baseName(pdf.paper.uri), paper: pdf.paper, isOwn: trusted };
    const options = { ...demands, compiled, schemes, rankings, honourSilencing: trusted };
    const findings = check(paper, options);

    // Nothing tells an author from a chair who has one submission, so what was obeyed leaves a trace.
    const maySilence = settings.severities ?? written.silenced.length > 0;
    const unsilenced = { schemes, require: demands.require, honourSilencing: false };
    const silenced = (maySilence ? check(paper, unsilenced) : []).filter(
      (problem) => isProblem(problem) && !findings.some(({ code }) => code === problem.code),
    );
    const isRaised = ({ code, severity }: Finding): boolean =>
      code in floor.severities &&
      (written.silenced.some((it) => it === code || it === "all") ||
        (settings.severities?.[code] ?? severity) !== severity);
    const origin = originOf(input);
    return {
      id: input.id,
      title: paper.title,
      origin,
      pdf: pdf?.id,
      ...("record" in input && { number: input.number, contact: input.contact }),
      ...conceptsOf(paper, rankings, schemes),
      findings: placed(input, paper, findings, (finding, fix) =>
        commandFor(schemes, paper, finding, fix),
      ),
      ...(silenced.length > 0 && { silenced: placed(input, paper, silenced) }),
      ...(findings.some(needsNewBlock) && {
        correction: correctionOf(host, paper, origin, options),
      }),
      overruled: trusted
        ? findings.some(isRaised)
        : written.silenced.length > 0 || (await hasOwnSettings(host, policy, folder)),
    };
  };
}

/** A block that does not print is right as it is. */
const needsNewBlock = (finding: Finding): boolean =>
  isProblem(finding) && !["not-printed", "pdf-mismatch"].includes(finding.code);

function originOf(input: Input): Review["origin"] {
  if ("record" in input) return "record";
  const format = FORMATS.find(({ name }) => name === input.file.format);
  return format?.kind === "binary" ? "document" : "source";
}
