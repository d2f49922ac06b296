import { crc32 } from "#crc32";
import { InputError } from "../../input-error.ts";
import type { NumberArray, Stored } from "../method.ts";
import { withCodeNames, withStoredNames } from "./stored-names.ts";

// The layout is described in docs/formats.md.
const MAGIC = new TextEncoder().encode("CCSLENS\0");
const FORMAT_VERSION = 1;
const VERSION_AT = 8;
const CHECKSUM_AT = 12;
const OUTLINE_LENGTH_AT = 16;
const OUTLINE_AT = 20;
const ARRAYS = { Float32Array, Int32Array, Uint32Array, Uint16Array, Int8Array, Uint8Array };

/** Takes the place of an array in the outline. */
interface Placeholder {
  $array: keyof typeof ARRAYS;
  offset: number;
  length: number;
}

const aligned = (offset: number): number => Math.ceil(offset / 4) * 4;

export function pack(value: Stored): Uint8Array {
  const arrays: { array: NumberArray; offset: number }[] = [];
  let size = 0;
  const outline = new TextEncoder().encode(
    JSON.stringify(value, (_name, part: unknown) => {
      if (!ArrayBuffer.isView(part)) return withStoredNames(part);
      const array = part as NumberArray;
      const offset = size;
      arrays.push({ array, offset });
      size = aligned(size + array.byteLength);
      const { [Symbol.toStringTag]: $array, length } = array;
      return { $array, offset, length } satisfies Placeholder;
    }),
  );
  const arraysAt = aligned(OUTLINE_AT + outline.length);
  const file = new Uint8Array(arraysAt + size);
  const header = new DataView(file.buffer);
  file.set(MAGIC);
  header.setUint32(VERSION_AT, FORMAT_VERSION, true);
  header.setUint32(OUTLINE_LENGTH_AT, outline.length, true);
  file.set(outline, OUTLINE_AT);
  for (const { array, offset } of arrays) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), arraysAt + offset);
  }
  header.setUint32(CHECKSUM_AT, crc32(file.subarray(OUTLINE_LENGTH_AT)), true);
  return file;
}

/** A valid file from a later release. It must be left as it is. */
export class NewerFormatError extends InputError {}

/** The checksum in the header of a file that `unpack` has accepted. It identifies the content. */
export const checksumOf = (bytes: Uint8Array): number =>
  new DataView(bytes.buffer, bytes.byteOffset).getUint32(CHECKSUM_AT, true);

export const damaged = (name: string, cause?: unknown): InputError =>
  new InputError(`${name} is damaged. Train it again or, if it came with CCS Lens, reinstall.`, {
    cause,
  });

/** Loops run between the offsets in `starts`, so these must rise, and end with the arrays beside them. */
function offsetsHold({ starts, ...beside }: { starts: unknown }): boolean {
  if (!(starts instanceof Uint32Array)) return false;
  for (let at = 1; at < starts.length; at++) if (starts[at]! < starts[at - 1]!) return false;
  return Object.values(beside).some(
    (array) => ArrayBuffer.isView(array) && (array as NumberArray).length === starts.at(-1),
  );
}

/** The arrays of the result are views into `bytes`. `name` is what a message calls the file. */
export function unpack(bytes: Uint8Array, name: string): Stored {
  const file = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const header = new DataView(file.buffer, file.byteOffset);
  if (file.length < OUTLINE_AT || MAGIC.some((byte, at) => byte !== file[at])) throw damaged(name);
  const version = header.getUint32(VERSION_AT, true);
  if (version > FORMAT_VERSION) {
    throw new NewerFormatError(`${name} has format ${version}, which needs a newer CCS Lens.`);
  }
  if (version < 1) throw damaged(name);
  if (crc32(file.subarray(OUTLINE_LENGTH_AT)) !== header.getUint32(CHECKSUM_AT, true))
    throw damaged(name);

  const outlineEnd = OUTLINE_AT + header.getUint32(OUTLINE_LENGTH_AT, true);
  const arraysAt = file.byteOffset + aligned(outlineEnd);
  const outline = new TextDecoder().decode(file.subarray(OUTLINE_AT, outlineEnd));
  try {
    return JSON.parse(outline, (_name, part: unknown) => {
      if (typeof part !== "object" || part === null) return part;
      if ("starts" in part && !offsetsHold(part)) throw damaged(name);
      if (!("$array" in part)) return withCodeNames(part);
      const { $array, offset, length } = part as Placeholder;
      return new ARRAYS[$array](file.buffer as ArrayBuffer, arraysAt + offset, length);
    }) as Stored;
  } catch {
    throw damaged(name);
  }
}
