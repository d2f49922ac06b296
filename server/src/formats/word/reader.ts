import { InputError } from "../../input-error.ts";
import type { Paper } from "../../paper/paper.ts";
import { baseName } from "../../paper/uri.ts";
import type { BinaryContext } from "../format.ts";
import { openDocument } from "./document/document.ts";
import { readDocument } from "./read/read.ts";

export { rewrite } from "./write/rewrite.ts";

export async function read(uri: string, bytes: Uint8Array, context: BinaryContext): Promise<Paper> {
  if (baseName(uri).startsWith("~$"))
    throw new InputError(
      "It is the lock file of a document that Word has open. Name the document.",
    );
  return readDocument(uri, await openDocument(bytes), context.schemes);
}
