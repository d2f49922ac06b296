/** A Word file is a zip of parts, which refer to each other by relationships (ECMA-376, part 2). */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import {
  TextReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import posix from "path-browserify";
import { InputError } from "../../../input-error.ts";
import { enforce } from "../../../paper/limits.ts";
import { damaged, parsePart, type Part } from "./xml.ts";

export interface Package {
  /** Only the parts that are asked for are unpacked. */
  readonly part: (path: string | undefined) => Promise<Part | undefined>;
  /** The file with these parts (by path) replaced or added. The others are copied, still packed. */
  readonly withParts: (parts: ReadonlyMap<string, string>) => Promise<Uint8Array>;
}

const ZIP_OPTIONS = { useWebWorkers: false, checkCrc32: true };
const ENCRYPTED = "The Word file is encrypted. Remove its password in Word, or give its PDF.";

/** Letter case does not count in a part's name, and some tools write backslashes. */
const keyOf = (path: string): string => path.toLowerCase().replaceAll("\\", "/");

async function unpacking<Result>(operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation();
  } catch (cause) {
    throw cause instanceof InputError ? cause : damaged("it cannot be unpacked", cause);
  }
}

/** Says what a file is, if it is not a zip. */
function refuseOtherFile(bytes: Uint8Array): void {
  const opening = String.fromCharCode(...bytes.subarray(0, 4));
  if (opening.startsWith("PK")) return;
  if (!opening) throw new InputError("The file is empty.");
  if (opening !== "\xD0\xCF\x11\xE0")
    throw new InputError("It is not a Word file. Save it from Word as .docx, or give its PDF.");
  // Both an encrypted file and a .doc are compound files, which name their streams in UTF-16.
  const isEncrypted = new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage");
  throw new InputError(
    isEncrypted ? ENCRYPTED : "It is in Word's old .doc format. Save it from Word as .docx.",
  );
}

async function textOf(entry: FileEntry): Promise<string> {
  if (entry.encrypted) throw new InputError(ENCRYPTED);
  // The library stops where an entry unpacks to more than its stated size.
  enforce("wordPartBytes", entry.uncompressedSize);
  const bytes = await entry.getData(new Uint8ArrayWriter());
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
}

export async function openPackage(bytes: Uint8Array): Promise<Package> {
  refuseOtherFile(bytes);
  const entries = new Map<string, FileEntry>();
  await unpacking(async () => {
    const zip = new ZipReader(new Uint8ArrayReader(bytes), ZIP_OPTIONS);
    let count = 0;
    for await (const entry of zip.getEntriesGenerator()) {
      enforce("wordParts", ++count);
      if (!entry.directory) entries.set(keyOf(entry.filename), entry);
    }
  });
  return {
    async part(path = "") {
      const entry = entries.get(keyOf(path));
      return entry && parsePart(entry.filename, await unpacking(() => textOf(entry)));
    },
    withParts: (parts) =>
      unpacking(async () => {
        const zip = new ZipWriter(new Uint8ArrayWriter(), {
          ...ZIP_OPTIONS,
          dataDescriptor: false,
          extendedTimestamp: false,
          lastModDate: new Date(1980, 0), // As Word dates every part.
        });
        await zip.appendZip(new Uint8ArrayReader(bytes), {
          filter: ({ filename }) => !parts.has(filename),
        });
        for (const [path, xml] of parts) {
          const inUtf8 = xml.replace(/^(<\?xml[^>]*encoding=.)UTF-16\w*/i, "$1UTF-8");
          await zip.add(path, new TextReader(inUtf8));
        }
        return zip.close();
      }),
  };
}

/** The path of a part's relationships. The package's own are those of "". */
export const relationshipsOf = (path: string): string =>
  posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`);

/** The path that a relationship of this type leads to. Only the last step of a type is the same in strict files. */
export function targetOf(relationships: Part | undefined, type: string): string | undefined {
  const found = relationships?.root.children.find((it) => it.attributes.Type?.endsWith(`/${type}`));
  const target = found?.attributes.Target;
  return target && posix.resolve(`/${relationships?.path ?? ""}`, "../..", target).slice(1);
}
