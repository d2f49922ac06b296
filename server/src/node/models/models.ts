import { homeFolder } from "../files/home.ts";
import { diskFeedback } from "./feedback.ts";
import { folderStamp } from "./model-folder.ts";

const WATCH_MILLISECONDS = 1000;

/**
 * Calls `changed` when the feedback, the user's retrained models or those in `folders()` change, in
 * any process. It polls, because the folders may not exist yet. Gives the function that stops it.
 */
export function watchModels(folders: () => readonly string[], changed: () => void): () => void {
  const feedback = diskFeedback();
  const look = (): unknown[] => {
    try {
      return [feedback.list(), ...[homeFolder("models"), ...folders()].map(folderStamp)];
    } catch {
      // Whoever next asks for a model is told what is wrong.
      return [];
    }
  };
  let seen = look();
  const timer = setInterval(() => {
    const [before, now] = [seen, (seen = look())];
    if (now.length !== before.length || now.some((part, at) => part !== before[at])) changed();
  }, WATCH_MILLISECONDS).unref();
  return () => {
    clearInterval(timer);
  };
}
