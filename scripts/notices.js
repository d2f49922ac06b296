import { readFile } from "node:fs/promises";
import { glob } from "tinyglobby";

/** The licences of the bundled libraries ask that their notices travel with their code. */
export async function noticesOf(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].sort().map(async (cwd) => {
    const { name, version, license } = JSON.parse(await readFile(`${cwd}/package.json`, "utf8"));
    const files = await glob("licen[cs]e*", { cwd, absolute: true, caseSensitiveMatch: false });
    const texts = await Promise.all(files.map((file) => readFile(file, "utf8")));
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return (await Promise.all(notices)).join(`\n${"-".repeat(80)}\n`);
}
