import { defaultMethod } from "./ensemble/method.ts";
import type { Method } from "./method.ts";
import { publishedMethod } from "./published/method.ts";

export const DEFAULT_METHOD = "default";

/** The method that `--method` names. A name that means none is an `InputError`. */
export function methodNamed(name: string): Method {
  return name === DEFAULT_METHOD ? defaultMethod : publishedMethod(name);
}
