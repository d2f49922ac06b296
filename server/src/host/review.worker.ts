import { workerData } from "node:worker_threads";
import type { Policy } from "./policy.ts";
import { review } from "./review.ts";
import { serveJobs } from "./threads.ts";

serveJobs((input) => review(input, workerData as Policy));
