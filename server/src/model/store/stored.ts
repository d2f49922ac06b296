import { crc32 } from "node:zlib";
import { InputError } from "../../input-error.ts";
import type { NumberArray, Stored } from "../method.ts";

// The layout is described in docs/formats.md.
const MAGIC = Buffer.from("CCSLENS\0");
const FORMAT_VERSION = 1;
const VERSION_AT = 8;
const CHECKSUM_AT = 12;
const OUTLINE_LENGTH_AT = 16;
const OUTLINE_AT = 20;
const ARRAYS = { Float32Array, Int32Array, Uint32Array, Uint16Array, Int8Array, Uint8Array };

/** What stands in the outline where an array was. */
interface Placeholder {
  $array: keyof typeof ARRAYS;
  offset: number;
  length: number;
}

const aligned = (offset: number): number => Math.ceil(offset / 4) * 4;

export function pack(value: Stored): Uint8Array {
  const arrays: { array: NumberArray; offset: number }[] = [];
  let size = 0;
  const outline = Buffer.from(
    JSON.stringify(value, (_name, part: unknown) => {
      if (!ArrayBuffer.isView(part)) return part;
      const array = part as NumberArray;
      const offset = size;
      arrays.push({ array, offset });
      size = aligned(size + array.byteLength);
      return {
        $array: array[Symbol.toStringTag],
        offset,
        length: array.length,
      } satisfies Placeholder;
    }),
  );
  const arraysAt = aligned(OUTLINE_AT + outline.length);
  const file = Buffer.alloc(arraysAt + size);
  file.set(MAGIC);
  file.writeUInt32LE(FORMAT_VERSION, VERSION_AT);
  file.writeUInt32LE(outline.length, OUTLINE_LENGTH_AT);
  file.set(outline, OUTLINE_AT);
  for (const { array, offset } of arrays) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), arraysAt + offset);
  }
  file.writeUInt32LE(crc32(file.subarray(OUTLINE_LENGTH_AT)), CHECKSUM_AT);
  return file;
}

export const damaged = (name: string, cause?: unknown): InputError =>
  new InputError(`${name} is damaged. Train it again or, if it came with CCS Lens, reinstall.`, {
    cause,
  });

/** Wherever a model has `starts`, they divide the arrays beside them, and loops run between them. */
function offsetsHold({ starts, ...beside }: { starts: unknown }): boolean {
  if (!(starts instanceof Uint32Array)) return false;
  for (let at = 1; at < starts.length; at++) if (starts[at]! < starts[at - 1]!) return false;
  return Object.values(beside).some(
    (array) => ArrayBuffer.isView(array) && (array as NumberArray).length === starts.at(-1),
  );
}

/** The arrays of the result are views into `bytes`. `name` is what a message calls the file. */
export function unpack(bytes: Uint8Array, name: string): Stored {
  const own = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const file = Buffer.from(own.buffer, own.byteOffset, own.length);
  if (file.length < OUTLINE_AT || !MAGIC.equals(file.subarray(0, MAGIC.length)))
    throw damaged(name);
  const version = file.readUInt32LE(VERSION_AT);
  if (version > FORMAT_VERSION) {
    throw new InputError(`${name} has format ${version}, which needs a newer CCS Lens.`);
  }
  if (version < 1) throw damaged(name);
  if (crc32(file.subarray(OUTLINE_LENGTH_AT)) !== file.readUInt32LE(CHECKSUM_AT))
    throw damaged(name);

  const outlineEnd = OUTLINE_AT + file.readUInt32LE(OUTLINE_LENGTH_AT);
  const arraysAt = file.byteOffset + aligned(outlineEnd);
  try {
    return JSON.parse(file.toString("utf8", OUTLINE_AT, outlineEnd), (_name, part: unknown) => {
      if (typeof part !== "object" || part === null) return part;
      if ("starts" in part && !offsetsHold(part)) throw damaged(name);
      if (!("$array" in part)) return part;
      const { $array, offset, length } = part as Placeholder;
      return new ARRAYS[$array](file.buffer as ArrayBuffer, arraysAt + offset, length);
    }) as Stored;
  } catch {
    throw damaged(name);
  }
}
