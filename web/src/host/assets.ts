/** Opened from disk, a page may load nothing but classic scripts. So every asset comes in those. */
import type { ShippedFile } from "../../../server/src/model/shipped.ts";

export type WorkerName = `${"service" | "pdf" | "report"}.worker`;
export type AssetName = ShippedFile | WorkerName | "pdfium.wasm";

/** A failed download is forgotten, so that the next try fetches only what is still missing. */
function keeping<Key>(load: (key: Key) => Promise<Blob>): (key: Key) => Promise<Blob> {
  const kept = new Map<Key, Promise<Blob>>();
  return (key) => {
    const loading = kept.get(key) ?? load(key);
    kept.set(key, loading);
    loading.catch(() => kept.delete(key));
    return loading;
  };
}

const loadPart = keeping(async (src: string) => {
  const script = Object.assign(document.createElement("script"), { src, base64: "" });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (!script.base64) throw new Error("A part of this page did not load. Check your connection.");
  const binary = atob(script.base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Blob([bytes]);
});

export const loadAsset = keeping(async (name: AssetName) => {
  const packed = new Blob(await Promise.all(ASSETS[name].parts.map(loadPart)));
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
});

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Fetches the assets' parts, and reports the bytes. It takes few at a time, so that others can pass. */
export async function prefetch(
  names: readonly AssetName[],
  report: (progress: Progress) => void,
): Promise<void> {
  const total = names.reduce((sum, name) => sum + ASSETS[name].bytes, 0);
  const waiting = names.flatMap((name) => ASSETS[name].parts);
  let done = 0;
  const fetchNext = async (): Promise<void> => {
    for (let part; (part = waiting.shift());) {
      const { size } = await loadPart(part);
      report({ done: (done += size), total });
    }
  };
  report({ done, total });
  const lanes = Array.from({ length: 4 }, fetchNext);
  // No report may follow a failure.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
