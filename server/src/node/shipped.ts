import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { InputError } from "../input-error.ts";
import type { ShippedFile } from "../model/shipped.ts";

/** The package names itself, which finds its folder from the source and from a bundle alike. */
export const PACKAGE_FOLDER = dirname(
  createRequire(import.meta.url).resolve("ccs-lens/package.json"),
);
export const SHIPPED_FOLDER = join(PACKAGE_FOLDER, "models");

/** The bundle of a source file that runs as a thread or a process of its own. */
export const scriptOf = (name: string): string => join(PACKAGE_FOLDER, "dist", `${name}.js`);

export function readShipped(name: ShippedFile): Uint8Array {
  const path = join(SHIPPED_FOLDER, name);
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new InputError(`${path} cannot be read. Reinstall CCS Lens.`, { cause });
  }
}
