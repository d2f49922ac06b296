import { InvalidArgumentError, Option, type Command } from "commander";
import { InputError } from "../../input-error.ts";
import { isEmpty } from "../../collect/oai/dates.ts";
import type { Flags } from "../collecting.ts";
import { examples, formatOption, wholeNumber } from "../options.ts";

const UNITS = ["", "k", "m", "g"];
const MAX_SECONDS = 3600;

export function register(program: Command): void {
  const sizeOption = (flags: string, description: string, fallback: string): Option =>
    new Option(flags, description).argParser(size).default(size(fallback), fallback);
  program
    .command("collect")
    .description("Build a labelled corpus from OAI-PMH repositories and proceedings sites")
    .argument("[url...]", "a repository's base URL, or a page to crawl from")
    .requiredOption("--out <dir>", "the folder for corpus.jsonl and its archive")
    .option("--offline", "rebuild the corpus from the archive, with no network")
    .option("--set <spec>", "harvest only this set of a repository")
    .option("--from <date>", "harvest only records changed on or after this date", datestamp)
    .option("--until <date>", "harvest only records changed on or before this date", datestamp)
    .option("--depth <n>", "follow at most this many links from a start page", wholeNumber(0), 3)
    .option("--max-pages <n>", "stop after this many requests", wholeNumber(1), 2000)
    .addOption(sizeOption("--max-bytes <size>", "stop after receiving this much", "4GB"))
    .addOption(sizeOption("--max-size <size>", "skip a response that is larger", "50MB"))
    .option("--timeout <seconds>", "skip a response that stalls for this long", seconds(0.001), 30)
    .option(
      "--delay <seconds>",
      "the pause between requests to a host (default: 3; loopback: 0)",
      seconds(0),
    )
    .option("--contact <email>", "your address, sent so that a site can reach you", email)
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples({
        "Harvest arXiv's computer science papers, or what is new since the last run":
          "ccs-lens collect https://oaipmh.arxiv.org/oai --set cs --out arxiv",
        "Crawl the papers that a volume's index links to":
          "ccs-lens collect https://example.org/volume-1/ --depth 1 --out volume",
        "Rebuild the corpus from the archive": "ccs-lens collect --offline --out volume",
      }),
    )
    .action(async (urls: string[], flags: Flags) => {
      if (urls.length === 0 && !flags.offline) {
        throw new InputError("Give the URL of a repository or a page, or --offline.");
      }
      if (isEmpty(flags)) throw new InputError("--from is later than --until.");
      const seeds = [...new Map(urls.map(seed).map((url) => [url.href, url])).values()];
      const { runCollect } = await import("../collecting.ts");
      await runCollect(seeds, flags);
    });
}

function seed(text: string): URL {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(`${text} is not a URL that begins with https:// or http://.`);
  }
  if (url.username || url.password) {
    throw new InputError(
      `Leave the login out of the URL of ${url.host}: the archive would keep it.`,
    );
  }
  url.hash = "";
  return url;
}

function datestamp(text: string): string {
  const isReal = (new Date(text).toJSON() as string | null)?.startsWith(text.slice(0, 19));
  if (/^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\dZ)?$/.test(text) && isReal) return text;
  throw new InvalidArgumentError("It must be a date, such as 2024-01-31 or 2024-01-31T12:00:00Z.");
}

function size(text: string): number {
  const [, count, unit = ""] = /^(\d+(?:\.\d+)?) ?(?:([kmg])i?)?b?$/.exec(text.toLowerCase()) ?? [];
  const bytes = Math.floor(Number(count) * 1024 ** UNITS.indexOf(unit));
  if (bytes >= 1) return bytes;
  throw new InvalidArgumentError("It must be a size, such as 500KB, 50MB or 2GB.");
}

function seconds(least: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d*\.?\d+$/.test(text) && value >= least && value <= MAX_SECONDS) return value;
    throw new InvalidArgumentError(
      `It must be a number of seconds, from ${least} to ${MAX_SECONDS}.`,
    );
  };
}

function email(text: string): string {
  if (/^[!-?A-~]+@[\w.-]+$/.test(text)) return text;
  throw new InvalidArgumentError("It must be an e-mail address.");
}
