import type { Stored } from "./method.ts";
import { Model, type ModelData, type Shipped } from "./model.ts";
import { pack, unpack } from "./stored.ts";

export function encodeModel(model: Model): Uint8Array {
  return pack(model.data as unknown as Stored);
}

/** `name` is what a message calls the file. */
export function decodeModel(bytes: Uint8Array, name: string, shipped: Shipped): Model {
  return new Model(unpack(bytes, name) as unknown as ModelData, shipped);
}
