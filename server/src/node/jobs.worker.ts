import { workerData } from "node:worker_threads";
import workerpool from "workerpool";
import { withArchives } from "../service/files/archives.ts";
import type { Job } from "../service/inputs/plan.ts";
import { taskRunner, type Task } from "../service/tasks.ts";
import { nodeHost } from "./host.ts";

const host = withArchives(nodeHost());
const run = taskRunner(host, workerData as Task);

async function runJob(job: Job): Promise<unknown[]> {
  const outcomes = [];
  for await (const outcome of run(job)) outcomes.push(outcome);
  return outcomes;
}

// A PDF process that outlived its thread would be left a zombie.
workerpool.worker({ run: runJob }, { onTerminate: host.close });
