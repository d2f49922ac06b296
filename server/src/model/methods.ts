import { InputError } from "../input-error.ts";
import { defaultMethod } from "./default/method.ts";
import type { Method } from "./method.ts";

export const DEFAULT_METHOD = "default";

/** The method that `--method` names. */
export function methodNamed(name: string): Method {
  if (name === DEFAULT_METHOD) return defaultMethod;
  throw new InputError(`There is no method "${name}".`);
}
