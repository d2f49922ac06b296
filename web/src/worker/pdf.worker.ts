import { expose } from "comlink";
import { loadPageReader, type FirstPages } from "../../../server/src/formats/pdf/pages.ts";

/** A paper takes a few dozen. Without a limit, a phone would close the whole tab. */
const MEGABYTES = 500;

let isOverLimit = false;
// eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its `this` below.
const { grow } = WebAssembly.Memory.prototype;
// A page can limit a worker's memory in no other way.
WebAssembly.Memory.prototype.grow = function (pages: number) {
  isOverLimit = this.buffer.byteLength + pages * 2 ** 16 > MEGABYTES * 2 ** 20;
  if (isOverLimit) throw new RangeError();
  return grow.call(this, pages);
};

let reader: ReturnType<typeof loadPageReader> | undefined;

const api = {
  async firstPages(wasm: Blob, bytes: Uint8Array): Promise<FirstPages> {
    const read = await (reader ??= loadPageReader(new Uint8Array(await wasm.arrayBuffer())));
    try {
      return read(bytes);
    } catch (cause) {
      if (!isOverLimit) throw cause;
      throw new Error(`The PDF takes more than the limit of ${MEGABYTES} MB to read.`, { cause });
    }
  },
};
export type PdfApi = typeof api;

expose(api);
