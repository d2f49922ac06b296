import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

/** Runs a program among these files, in a folder of its own, and gives the file that it made. */
async function make(files, program, args, output) {
  const folder = await mkdtemp(join(tmpdir(), "ccs-lens-"));
  try {
    for (const [name, content] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), content);
    }
    await promisify(execFile)(program, args, { cwd: folder }).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout.slice(-1500)}`);
    });
    return new Uint8Array(await readFile(join(folder, output)));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The PDF that pdflatex makes of `{ name: content }`. It rejects with TeX's error if there is one. */
export function compile(files, main = "main.tex") {
  // A small TeX installation has some of acmart's symbols only as bitmaps, which cannot be expanded.
  const input = `\\PassOptionsToPackage{expansion=false}{microtype}\\input{${main}}`;
  const args = ["-interaction=nonstopmode", "-halt-on-error", "-jobname=paper", input];
  return make(files, "pdflatex", args, "paper.pdf");
}

/** The text that pandoc writes, as in `pandoc(files, ["paper.md", "--to=latex"])`. */
export async function pandoc(files, args) {
  return new TextDecoder().decode(await make(files, "pandoc", [...args, "-o", "out"], "out"));
}

/** What LibreOffice saves a Word file as: `pdf`, or `docx` again. */
export function libreOffice(bytes, extension) {
  // With a profile of its own, it does not hand the work to a LibreOffice that is already running.
  const profile = `-env:UserInstallation=${pathToFileURL(join(tmpdir(), "ccs-lens-libreoffice"))}`;
  const args = [profile, "--headless", "--convert-to", extension, "--outdir", "out", "paper.docx"];
  return make({ "paper.docx": bytes }, "soffice", args, `out/paper.${extension}`);
}
