import { lock } from "proper-lockfile";
import { InputError } from "../../input-error.ts";

/** A run renews its lock every second. A lock this old belongs to a killed run. */
const STALE_SECONDS = 10;

/** Keeps other runs out of the archive while `work` runs. `lost` aborts if the lock is lost. */
export async function withLock<T>(
  folder: string,
  onWait: () => void,
  work: (lost: AbortSignal) => Promise<T>,
): Promise<T> {
  const inUse = new InputError(`Another ccs-lens collect is using ${folder}. Let it finish first.`);
  const lost = new AbortController();
  const acquire = async (retries: number): Promise<(() => Promise<void>) | undefined> => {
    try {
      return await lock(folder, {
        stale: STALE_SECONDS * 1000,
        update: 1000,
        retries: { retries, factor: 1, minTimeout: 1000 },
        onCompromised: () => {
          lost.abort(inUse);
        },
      });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
      throw error;
    }
  };
  let release = await acquire(0);
  if (!release) onWait();
  release ??= await acquire(STALE_SECONDS + 2);
  if (!release) throw inUse;
  try {
    return await work(lost.signal);
  } finally {
    if (!lost.signal.aborted) await release();
  }
}
