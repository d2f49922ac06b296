import path from "path-browserify";
import { URI } from "vscode-uri";
import type { Location } from "./file-system.ts";

export const STANDARD_INPUT = "-";

/** What a message calls the file of this name. */
export const describe = (name: string): string =>
  name === STANDARD_INPUT ? "Standard input" : name;

/** Names a file in the way that the user named `known`. */
export function locate(known: Location, uri: string): Location {
  if (uri === known.uri) return { uri, name: known.name };
  const [from, to] = [known.uri, uri].map((it) => `/${URI.parse(it).path}`) as [string, string];
  return { uri, name: path.join(known.name, path.relative(from, to)) };
}
