import type { Paper } from "../../paper/paper.ts";
import type { BinaryContext } from "../format.ts";
import { openDocument } from "./document/document.ts";
import { readDocument } from "./read/read.ts";

export { rewrite } from "./write/rewrite.ts";

export async function read(uri: string, bytes: Uint8Array, context: BinaryContext): Promise<Paper> {
  return readDocument(uri, await openDocument(bytes), context.schemes);
}
