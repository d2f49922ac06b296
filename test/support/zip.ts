import { crc32, deflateRawSync } from "node:zlib";

interface Entry {
  data?: string | Uint8Array;
  /** The bytes of its name, if not UTF-8. */
  rawName?: Uint8Array;
  stored?: boolean;
  /** The unpacked size that the headers state. */
  size?: number;
  flags?: number;
  mode?: number;
}

function fields(...values: [bytes: number, value: number][]) {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** Writes a zip field by field, so that a test can make one that no library would. */
export function zipOf(entries: Record<string, string | Uint8Array | Entry>) {
  const [body, directory]: [Buffer[], Buffer[]] = [[], []];
  let offset = 0;
  for (const [path, given] of Object.entries(entries)) {
    const entry =
      typeof given === "string" || given instanceof Uint8Array ? { data: given } : given;
    const [data, name] = [Buffer.from(entry.data ?? ""), Buffer.from(entry.rawName ?? path)];
    const { stored, size = data.length, flags = 0, mode = 0o100644 } = entry;
    const packed = stored ? data : deflateRawSync(data);
    // prettier-ignore
    const common = fields([2, 20], [2, flags], [2, stored ? 0 : 8], [4, 0], [4, crc32(data)], [4, packed.length], [4, size], [2, name.length], [2, 0]);
    body.push(fields([4, 0x04034b50]), common, name, packed);
    const ending = fields([2, 0], [2, 0], [2, 0], [4, mode * 2 ** 16], [4, offset]);
    directory.push(fields([4, 0x02014b50], [2, 0x0314]), common, ending, name);
    offset += 30 + name.length + packed.length;
  }
  const [count, listing] = [Object.keys(entries).length, Buffer.concat(directory)];
  // prettier-ignore
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...body, listing, end]);
}
