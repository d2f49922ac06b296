/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: BlobPart): void {
  // With any other type, a browser may add an extension to the name.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
