/** The models that the page has downloaded. They outlive any worker. */
import { signal } from "@preact/signals";
import type { ShippedFile } from "../../../server/src/model/shipped.ts";
import type { AcmScheme } from "../../../server/src/taxonomy/taxonomy.ts";
import { loadAsset, prefetch, type Progress } from "./assets.ts";

export type ShippedFiles = ReadonlyMap<ShippedFile, Blob>;

const SCHEME_FILES = ["ccs2012.json", "ccs1998.json", "crosswalk.json"] as const;

/** An answer that read this is asked again when a model arrives. */
export const modelFiles = signal<ShippedFiles>(new Map());
export const downloadProgress = signal<Progress>();
export const downloadFailure = signal<{ message: string; retry: () => void }>();

const loadAll = (names: readonly ShippedFile[]): Promise<(readonly [ShippedFile, Blob])[]> =>
  Promise.all(names.map(async (name) => [name, await loadAsset(name)] as const));

/** The schemes, which every answer needs, and the models that have arrived. */
export async function shippedFiles(): Promise<ShippedFiles> {
  return new Map([...(await loadAll(SCHEME_FILES)), ...modelFiles.peek()]);
}

async function download(schemes: readonly AcmScheme[]): Promise<void> {
  const needed = [...schemes.map((it) => `${it}.model` as const), "word-vectors.bin" as const];
  const names = needed.filter((name) => !modelFiles.peek().has(name));
  if (names.length === 0) return;
  downloadFailure.value = undefined;
  try {
    await prefetch(names, (progress) => (downloadProgress.value = progress));
    modelFiles.value = new Map([...modelFiles.peek(), ...(await loadAll(names))]);
  } catch (error) {
    const retry = (): void => {
      downloadModels(schemes);
    };
    downloadFailure.value = { message: (error as Error).message, retry };
  } finally {
    downloadProgress.value = undefined;
  }
}

let queue = Promise.resolve();

/** One download follows another, so that one progress bar tells the truth. */
export function downloadModels(schemes: readonly AcmScheme[]): void {
  if (schemes.length > 0) queue = queue.then(() => download(schemes));
}
