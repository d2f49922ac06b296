import { workerData } from "node:worker_threads";
import { serveJobs } from "./inputs/threads.ts";
import { review } from "./review.ts";
import type { Policy } from "./settings/policy.ts";

serveJobs((input) => review(input, workerData as Policy));
