import { attempt, CCS_LENS, type Run } from "./process.ts";

const CAP = { bytes: 2 ** 30, seconds: 20 };

/** Runs `check` in a process that the system ends if it takes too much memory or time. */
export function checkCapped(path: string): Run {
  const caps = ["timeout", String(CAP.seconds), "prlimit", `--data=${CAP.bytes}`, "--core=0"];
  return attempt([...caps, ...CCS_LENS, "check", path]);
}

/** Whether it ended with findings, with none or with a refusal, and not by a crash or at a cap. */
export const survived = ({ status }: Run): boolean => status !== null && status <= 2;

export const preamble = String.raw`\documentclass{acmart}\begin{document}\title{A Title}` + "\n";
