import type { FileSet } from "../worker/source.ts";

async function filesAt(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: [string, File][][] = [];
  // A reader gives a folder's entries a hundred at a time.
  for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length > 0;)
    files.push(...(await Promise.all(some.map(filesAt))));
  return files.flat();
}

export const chosenFiles = (files: Iterable<File>): FileSet =>
  new Map([...files].map((file) => [file.name, file]));

/** The files of a drop, with all that its folders hold. Nothing is read yet. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<FileSet> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every(({ isFile }) => isFile)) return chosenFiles(files);
  return new Map((await Promise.all(entries.map(filesAt))).flat());
}
