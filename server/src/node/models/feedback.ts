import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, sep } from "node:path";
import {
  entryKey,
  matches,
  VERDICTS,
  type FeedbackEntry,
  type FeedbackStore,
  type StoredFeedback,
} from "../../service/feedback.ts";
import { attempt } from "../files/attempt.ts";
import { homeFolder, PRIVATE } from "../files/home.ts";
import { replaceFile } from "../files/replace-file.ts";
import { ALL_SCHEMES } from "./model-folder.ts";

const VERSION = 2;
/** Version 1 has the same keys, but no `declared` verdict. */
const READABLE_VERSIONS: unknown[] = [1, VERSION];

/**
 * Each entry is a file of its own that never changes. So windows that record at the same moment
 * need no lock, and the folder's listing shows whether anything is new.
 */
export function diskFeedback(folder = homeFolder("feedback")): FeedbackStore {
  let listing = "";
  /** By path. A file that is damaged, or of a later version, has no entry. */
  let files = new Map<string, StoredFeedback | undefined>();
  let latest: readonly StoredFeedback[] = [];

  function list(): readonly StoredFeedback[] {
    const names = existsSync(folder) ? attempt(folder, () => readdirSync(folder)) : [];
    if (names.join("/") === listing) return latest;
    listing = names.join("/");
    const paths = names.filter((name) => name.endsWith(".json")).map((name) => folder + sep + name);
    files = new Map(paths.map((path) => [path, files.get(path) ?? readEntry(path)]));
    const inOrder = [...files.values()]
      .filter((entry) => entry !== undefined)
      .sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
    return (latest = [...new Map(inOrder.map((entry) => [entryKey(entry), entry])).values()]);
  }

  function pathsOf(wanted: (entry: FeedbackEntry | undefined) => boolean | undefined): string[] {
    list();
    return [...files].filter(([, entry]) => wanted(entry)).map(([path]) => path);
  }

  return {
    list,
    unreadable: () => pathsOf((entry) => !entry),
    record({ paper, scheme, concept, verdict, text }) {
      const entry = { time: new Date().toISOString(), paper, scheme, concept, verdict, text };
      const earlier = pathsOf((other) => other && entryKey(other) === entryKey(entry));
      attempt(folder, () => mkdirSync(folder, { recursive: true, mode: PRIVATE.folder }));
      const json = JSON.stringify({ version: VERSION, ...entry });
      replaceFile(join(folder, `${randomUUID()}.json`), `${json}\n`, PRIVATE.file);
      earlier.forEach(remove);
    },
    erase(filter = {}) {
      const wanted = matches(filter);
      const all = (filter.paper ?? filter.concept ?? filter.verdict) === undefined;
      const count = list().filter(wanted).length;
      (all ? [folder] : pathsOf((entry) => entry && wanted(entry))).forEach(remove);
      return count;
    },
  };
}

function readEntry(path: string): StoredFeedback | undefined {
  try {
    const { version, ...entry } = JSON.parse(readFileSync(path, "utf8")) as StoredFeedback & {
      version: unknown;
    };
    const { paper, scheme, concept, verdict, time, text } = entry;
    const words = text ? [text.title, text.abstract, ...text.keywords] : [];
    const strings: unknown[] = [paper, concept, time, ...words];
    const isValid =
      ALL_SCHEMES.includes(scheme) &&
      VERDICTS.includes(verdict) &&
      strings.every((part) => typeof part === "string");
    if (READABLE_VERSIONS.includes(version) && isValid) return entry;
  } catch {
    // Another window erased it, or it is damaged. Neither may stop the suggestions.
  }
  return undefined;
}

function remove(path: string): void {
  attempt(path, () => {
    rmSync(path, { recursive: true, force: true });
  });
}
