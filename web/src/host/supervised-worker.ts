import { wrap, type Remote } from "comlink";
import { loadAsset, type WorkerName } from "./assets.ts";

export interface TaskOptions {
  /** A task that has not started by then is dropped. */
  readonly signal?: AbortSignal;
  /** The signal also ends a task that has started, and the worker with it. */
  readonly interrupt?: boolean;
}

interface Instance<Api> {
  readonly api: Remote<Api>;
  readonly lifetime: AbortController;
}

/** Runs one task at a time in a worker. One that takes too long is ended, and the next task gets a new worker. */
export class SupervisedWorker<Api> {
  #instance?: Instance<Api>;
  #queue: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly name: WorkerName,
    private readonly seconds: number,
    private readonly setUp?: (api: Remote<Api>, lifetime: AbortSignal) => void,
  ) {}

  run<Result>(task: (api: Remote<Api>) => Promise<Result>, options: TaskOptions): Promise<Result> {
    const result = this.#queue.then(() => this.#runNow(task, options));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** The running task, if any, fails with this reason. */
  end(reason?: string): void {
    this.#instance?.lifetime.abort(new Error(reason));
    this.#instance = undefined;
  }

  /** Gives the running task its full time again, since it has made progress. */
  restartClock(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.end(`The work was stopped, as it took more than the limit of ${this.seconds} seconds.`);
    }, this.seconds * 1000);
  }

  /** The time in which the task waits for other work does not count. */
  async waitingFor<Result>(work: Promise<Result>): Promise<Result> {
    const instance = this.#instance;
    clearTimeout(this.#timer);
    try {
      return await work;
    } finally {
      if (instance === this.#instance) this.restartClock();
    }
  }

  async #runNow<Result>(
    task: (api: Remote<Api>) => Promise<Result>,
    { signal, interrupt }: TaskOptions,
  ): Promise<Result> {
    const { api, lifetime } = (this.#instance ??= await this.#start());
    signal?.throwIfAborted();
    const finished = new AbortController();
    const listening = { signal: finished.signal };
    if (interrupt) signal?.addEventListener("abort", () => this.end("Cancelled."), listening);
    this.restartClock();
    try {
      return await new Promise((resolve, reject) => {
        const fail = (): void => reject(lifetime.signal.reason as Error);
        lifetime.signal.addEventListener("abort", fail, listening);
        task(api).then(resolve, reject);
      });
    } finally {
      finished.abort();
      clearTimeout(this.#timer);
    }
  }

  async #start(): Promise<Instance<Api>> {
    const script = new Blob([await loadAsset(this.name)], { type: "text/javascript" });
    const url = URL.createObjectURL(script);
    const worker = new Worker(url);
    const [api, lifetime] = [wrap<Api>(worker), new AbortController()];
    worker.onerror = ({ message }) => {
      this.end(`CCS Lens stopped unexpectedly. ${message}`);
    };
    lifetime.signal.onabort = () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    };
    this.setUp?.(api, lifetime.signal);
    return { api, lifetime };
  }
}
