import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { folderWith } from "../support/command.ts";

export const VSIX = fileURLToPath(new URL("../../ccs-lens.vsix", import.meta.url));

export type Profile = ReturnType<typeof newProfile>;

/** Throwaway settings, extensions and user data for one run of VS Code. */
export function newProfile(settings = {}) {
  const folder = folderWith({
    "data/User/settings.json": JSON.stringify({
      "chat.disableAIFeatures": true,
      "files.autoSave": "off",
      "git.enabled": false,
      "telemetry.telemetryLevel": "off",
      "workbench.secondarySideBar.defaultVisibility": "hidden",
      "workbench.startupEditor": "none",
      "workbench.welcomePage.walkthroughs.openOnInstall": false,
      ...settings,
    }),
  });
  const extensions = join(folder, "extensions");
  return {
    folder,
    flags: ["--user-data-dir", join(folder, "data"), "--extensions-dir", extensions],
    env: { CCS_LENS_HOME: join(folder, "home") },
    installedExtension: () =>
      join(
        extensions,
        readdirSync(extensions).find((name) => name.startsWith("ccs-lens.")),
      ),
  };
}
