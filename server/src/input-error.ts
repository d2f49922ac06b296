/**
 * An error in the user's input: a file, a model or an option. Its message is one line that names
 * the cause and, if possible, what to do. Any other error is a bug in CCS Lens.
 */
export class InputError extends Error {}

/** For a `catch` where an input that cannot be read counts as absent. */
export function ignoreInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}
