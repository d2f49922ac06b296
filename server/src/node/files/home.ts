import envPaths from "env-paths";
import { join } from "node:path";

/** A folder of the user's own data: the retrained models, or the feedback. It may not exist yet. */
export function homeFolder(name: "models" | "feedback"): string {
  return join(process.env.CCS_LENS_HOME || envPaths("ccs-lens", { suffix: "" }).data, name);
}

/** What is kept there holds words of unpublished papers, so only its owner may read it. */
export const PRIVATE = { folder: 0o700, file: 0o600 } as const;
