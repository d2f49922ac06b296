/** Paths within URIs. Every URI here is canonical: spelt as `URI.toString` spells it. */
import { URI, Utils } from "vscode-uri";

export const canonical = (uri: string): string => URI.parse(uri).toString();

export const baseName = (uri: string): string => Utils.basename(URI.parse(uri));

/** The top folder is its own folder. */
export const folderOf = (uri: string): string => Utils.dirname(URI.parse(uri)).toString();

/** The URI of a path from a folder. It keeps the query, which virtual files need. */
export function within(folder: string, path: string): string {
  return Utils.resolvePath(URI.parse(folder), path.replace(/\p{Cs}/gu, "")).toString();
}

/** The URI of a path from a file's folder. */
export const beside = (uri: string, path: string): string => within(folderOf(uri), path);

/** A folder and those above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const above = folderOf(folder);
  return above === folder ? [folder] : [folder, ...foldersUpFrom(above)];
}

/** Whether `uri` is `folder` or lies below it, going by the names alone. */
export function isInside(uri: string, folder: string): boolean {
  const [inner, outer] = [uri, folder].map((it) =>
    within(it, ".").replace(/\/?(?:[?#].*)?$/, "/"),
  ) as [string, string];
  return inner.startsWith(outer);
}

/** Whether a file's name or URI ends in one of these extensions, in any letter case. */
export function hasExtension(name: string, extensions: readonly string[]): boolean {
  const path = (/^[\w+.-]{2,}:/.test(name) ? name.replace(/[?#].*/, "") : name).toLowerCase();
  return extensions.some((extension) => path.endsWith(`.${extension.toLowerCase()}`));
}
