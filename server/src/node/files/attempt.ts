import { getSystemErrorMap } from "node:util";
import { InputError } from "../../input-error.ts";

/** Runs a file operation, and words the system's refusal as one line, about `name` if there is one. */
export function attempt<Result>(name: string | undefined, operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(name ? `${name}: ${reason}.` : `${reason}.`, { cause }) : cause;
  }
}
