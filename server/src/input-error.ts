/**
 * A fault in what the user gave us: a file, a model, an option. Its message is one line that names
 * the cause and, where there is one, the remedy. Any other error is a bug of ours.
 */
export class InputError extends Error {}
