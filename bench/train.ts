import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { CCS_LENS, run, type Run } from "./process.ts";

/** Trains the default method, from nothing unless told, with no trial on held-out papers. */
export function train(
  path: string,
  folder: string,
  start = ["--from-scratch"],
): Run & { readonly papers: number } {
  const out = mkdtempSync(join(folder, "model-"));
  const options = [...start, "--no-check", "--format=json", `--out=${out}`];
  const result = run([...CCS_LENS, "train", ...options, path]);
  const { papers } = JSON.parse(result.output) as { papers: number };
  return { ...result, papers };
}
