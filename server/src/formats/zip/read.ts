/** Reads a zip's directory. An entry is unpacked only when it is asked for. */
import {
  ERR_ENCRYPTED_CENTRAL_DIRECTORY,
  ERR_SPLIT_ZIP_FILE,
  ERR_UNSUPPORTED_COMPRESSION,
  Reader,
  Uint8ArrayWriter,
  ZipReader,
  type Entry,
  type FileEntry,
  type ZipReaderGetEntriesOptions,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { InputError } from "../../input-error.ts";
import type { ArchivedFile, ArchivedFolder, ByteSource } from "../format.ts";
import { ZIP_LIMITS } from "./format.ts";

const STORED = 0;
const ENCRYPTED = "the zip is encrypted. Unpack it, or make one with no password.";
const DAMAGED = "the zip is damaged, or is not a zip. Download it again.";
const TOO_MANY = `the zip has more entries than the limit of ${ZIP_LIMITS.entries.toLocaleString("en")}.`;
const REASONS = new Map([
  [ERR_ENCRYPTED_CENTRAL_DIRECTORY, ENCRYPTED],
  [ERR_SPLIT_ZIP_FILE, "the zip is split into several files. Unpack it first."],
  [ERR_UNSUPPORTED_COMPRESSION, "the zip has an unusual kind of compression. Unpack it first."],
]);

function refuse(cause: unknown): never {
  if (cause instanceof InputError) throw cause;
  throw new InputError(REASONS.get((cause as Error).message) ?? DAMAGED, { cause });
}

class SourceReader extends Reader<ByteSource> {
  constructor(private readonly source: ByteSource) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(offset: number, wanted: number): Promise<Uint8Array> {
    const length = Math.max(0, Math.min(wanted, this.size - offset));
    // The directory is the only thing that is read in one piece.
    if (length > ZIP_LIMITS.directoryMegabytes * 2 ** 20) throw new InputError(TOO_MANY);
    return this.source.read(offset, length);
  }
}

const entriesOf = (zip: ByteSource, options?: ZipReaderGetEntriesOptions): AsyncIterable<Entry> =>
  new ZipReader(new SourceReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: "tolerant",
  }).getEntriesGenerator(options);

/** The library stops where an entry unpacks to more than its stated size. */
const unpack = (entry: FileEntry): Promise<Uint8Array> =>
  entry.getData(new Uint8ArrayWriter()).catch(refuse);

async function sourceOf(zip: ByteSource, entry: FileEntry): Promise<ByteSource> {
  const size = entry.uncompressedSize;
  if (entry.compressionMethod === STORED && size === entry.compressedSize) {
    // This reads the entry's header alone, which says where its bytes start.
    await entry.getData(new Uint8ArrayWriter(), { checkOverlappingEntryOnly: true }).catch(refuse);
    const start = entry.localDirectory?.dataOffset ?? 0;
    return { size, read: (offset, length) => zip.read(start + offset, length) };
  }
  if (size > ZIP_LIMITS.innerMegabytes * 2 ** 20) {
    throw new InputError(
      `it is larger than the limit of ${ZIP_LIMITS.innerMegabytes} MB for a zip inside a zip.`,
    );
  }
  const bytes = await unpack(entry);
  return { size, read: (offset, length) => Promise.resolve(bytes.slice(offset, offset + length)) };
}

/** The library's entry takes 8 KB. That of a picture, which is hardly ever read, is found again. */
const PICTURE = /\.(?:png|jpe?g|gif|eps|svg|tiff?|bmp|webp|mp4|mov)$/i;

function fileOf(zip: ByteSource, entry: FileEntry): ArchivedFile {
  const { filename, offset, uncompressedSize: size, symlink } = entry;
  const kept = PICTURE.test(filename) ? undefined : entry;
  async function found(): Promise<FileEntry> {
    if (kept) return kept;
    for await (const it of entriesOf(zip)) if (it.offset === offset && !it.directory) return it;
    throw new InputError(DAMAGED);
  }
  return {
    size,
    isLink: symlink,
    read: () => found().then(unpack, refuse),
    open: () => found().then((it) => sourceOf(zip, it), refuse),
  };
}

/** A drive, a leading slash and `..` are dropped, so that every name lies inside the zip. */
function stepsOf({ filename }: Entry): string[] {
  const steps = filename
    .normalize()
    .replace(/^[a-z]:/i, "")
    .split(/[\\/]/);
  return steps.filter((step) => !/^\.{0,2}$/.test(step));
}

function place(root: ArchivedFolder, zip: ByteSource, entry: Entry): void {
  const steps = stepsOf(entry);
  if (steps.length > ZIP_LIMITS.folderDepth)
    throw new InputError(
      `the zip's folders go deeper than the limit of ${ZIP_LIMITS.folderDepth}.`,
    );
  const name = entry.directory || entry.filename.endsWith("\\") ? undefined : steps.pop();
  let folder = root;
  for (const step of steps) {
    const found = folder.get(step);
    const child: ArchivedFolder = found instanceof Map ? found : new Map<string, never>();
    folder.set(step, child);
    folder = child;
  }
  if (name === undefined || entry.directory) return;
  // Of two entries with one name the later counts, unless it tried to lead out of the zip.
  const earlier = folder.get(name);
  if (earlier instanceof Map || (earlier && /^[\\/]|\.\.[\\/]/.test(entry.filename))) return;
  folder.set(name, fileOf(zip, entry));
}

export async function open(zip: ByteSource): Promise<ArchivedFolder> {
  const root: ArchivedFolder = new Map();
  let [count, size] = [0, 0];
  // The directory states its count, so a zip with too many is refused at its first entry.
  const options: ZipReaderGetEntriesOptions = {
    onprogress(_, total) {
      count = total;
      // Each call costs as much as reading the entry.
      delete options.onprogress;
    },
  };
  try {
    for await (const entry of entriesOf(zip, options)) {
      if (count > ZIP_LIMITS.entries) throw new InputError(TOO_MANY);
      if ((size += entry.uncompressedSize) > ZIP_LIMITS.unpackedGigabytes * 2 ** 30)
        throw new InputError(
          `the zip unpacks to more than the limit of ${ZIP_LIMITS.unpackedGigabytes} GB.`,
        );
      if (entry.encrypted) throw new InputError(ENCRYPTED);
      place(root, zip, entry);
    }
  } catch (error) {
    refuse(error);
  }
  return root;
}
