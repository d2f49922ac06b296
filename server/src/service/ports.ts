/** What the service needs from the place where it runs: Node, or a browser. */
import type { PdfPages } from "../formats/pdf/pages.ts";
import type { Model, ShippedModels } from "../model/model.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { Scheme } from "../taxonomy/taxonomy.ts";
import type { FeedbackStore } from "./feedback.ts";
import type { FileSystem } from "./files/file-system.ts";
import type { Job } from "./inputs/plan.ts";
import type { Outcome, RunOptions } from "./inputs/run.ts";
import type { Task } from "./tasks.ts";

export interface Host {
  readonly files: FileSystem;
  readonly models: Models;
  readonly feedback: FeedbackStore;
  readonly pdfPages: PdfPages;
  /** Gives each job's outcomes in turn from other threads, or undefined if they would not pay. */
  readonly runOnWorkers?: <Result>(
    task: Task,
    jobs: readonly Job[],
    options: RunOptions,
  ) => AsyncIterable<Outcome<Result>[]> | undefined;
}

export interface Models {
  /** ACM's schemes, which need no model. */
  readonly schemes: Schemes;
  /** What comes with the product, whatever the user has trained. */
  readonly shipped: ShippedModels;
  /**
   * The model in `folder` or, with none named, the user's retrained one; else the shipped one.
   * It is the same object until its file changes. Throws an `InputError` if it cannot be read.
   */
  get(scheme: Scheme, folder?: string): Model;
  /** The schemes that a folder has a model of. */
  schemesIn(folder: string): Scheme[];
}
