import { setTimeout as sleep } from "node:timers/promises";

/** Asks until the answer is truthy, and returns it. The limit is there only to name what never came. */
export async function until(ask, what = String(ask), limit = 90_000) {
  const deadline = Date.now() + limit;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`);
    await sleep(50);
  }
}
