import { readPages } from "../../formats/pdf/read.ts";
import type { Paper } from "../../paper/paper.ts";
import { schemes } from "../shipped.ts";
import { createPdfReader } from "./pdf-reader.ts";

const { pdfPages } = createPdfReader();

export const readPdf = async (
  uri: string,
  bytes: Uint8Array,
  signal?: AbortSignal,
): Promise<Paper> => readPages(uri, await pdfPages(bytes, signal), schemes);
