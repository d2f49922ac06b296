import { workerData } from "node:worker_threads";
import { suggest, type Request } from "./suggest.ts";
import { serveJobs } from "./threads.ts";

serveJobs((input) => suggest(input, workerData as Request));
