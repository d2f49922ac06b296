import { createShipped } from "../model/shipped.ts";
import type { Host } from "../service/ports.ts";
import { diskFileSystem } from "./files/disk.ts";
import { diskModels } from "./models/disk-models.ts";
import { diskFeedback } from "./models/feedback.ts";
import { createPdfReader, type PdfReader } from "./pdf/pdf-reader.ts";
import { readShipped } from "./shipped.ts";
import { runOnWorkers } from "./workers.ts";

/** The disk, the user's own models and feedback, a process for PDFs, and threads. */
export function nodeHost(shipped = createShipped(readShipped)): Host & PdfReader {
  return {
    files: diskFileSystem(),
    models: diskModels(shipped),
    feedback: diskFeedback(),
    runOnWorkers,
    ...createPdfReader(),
  };
}
