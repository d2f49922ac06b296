import { workerData } from "node:worker_threads";
import { serveJobs } from "./inputs/threads.ts";
import { suggest, type Request } from "./suggest.ts";

serveJobs((input) => suggest(input, workerData as Request));
