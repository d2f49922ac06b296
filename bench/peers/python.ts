import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../process.ts";

export const PEERS = import.meta.dirname;
export const CACHE = join(ROOT, ".cache/bench");
const ENVIRONMENT = join(CACHE, "python");

/** The path of a program in the peers' own Python environment, which the first call makes. */
export function installed(program: "python" | "annif"): string {
  const path = (name: string): string => join(ENVIRONMENT, "bin", name);
  if (!existsSync(path("annif"))) {
    console.error(`Installing the peers into ${ENVIRONMENT}`);
    run(["python3", "-m", "venv", ENVIRONMENT]);
    run([path("pip"), "install", "--requirement", join(PEERS, "requirements.txt")]);
  }
  return path(program);
}
