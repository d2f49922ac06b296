import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { VSIX, type Profile } from "./profile.ts";

/** Real VS Code in a browser, with the VSIX installed. `CODE_SERVER` names its conda prefix. */
export async function startCodeServer(
  profile: Profile,
  flags = ["--disable-workspace-trust"],
  browserFlags = [],
) {
  const prefix = process.env.CODE_SERVER;
  if (!prefix) throw new Error("Set CODE_SERVER to the folder that code-server is installed in.");
  const config = join(profile.folder, "code-server.yaml");
  writeFileSync(config, "auth: none\n");
  // bin/code-server would take whichever node is on the PATH.
  const node = join(prefix, "bin/node");
  const args = [
    join(prefix, "share/code-server/out/node/entry.js"),
    ...["--config", config, ...profile.flags],
  ];
  const env = {
    ...process.env,
    ...profile.env,
    EXTENSIONS_GALLERY: "{}",
    XDG_DATA_HOME: profile.folder,
  };
  execFileSync(node, [...args, "--install-extension", VSIX], { env, stdio: "pipe" });

  const server = spawn(
    node,
    [
      ...args,
      ...flags,
      ...["--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check"],
      ...["--disable-getting-started-override", "--disable-proxy", "--ignore-last-opened"],
    ],
    { env, stdio: ["ignore", "pipe", "ignore"], detached: true },
  );
  // Its extension hosts outlive it, so the whole group is ended.
  const end = () => process.kill(-server.pid, "SIGKILL");
  process.once("exit", end);
  const host = await new Promise((resolve, reject) => {
    server.once("exit", () => reject(new Error("code-server did not start.")));
    createInterface(server.stdout).on("line", (line) => {
      const address = /listening on http:\/\/([\d.:]+)/.exec(line);
      if (address) resolve(address[1]);
    });
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: browserFlags,
  });

  return {
    /** `payload` holds VS Code's options that take a path, such as `openFile`. */
    async open(target, payload = {}, pageOptions = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({ permissions, ...pageOptions });
      page.setDefaultTimeout(180_000);
      const options = Object.entries(payload).map(([name, path]) => [
        name,
        `vscode-remote://${host}${path}`,
      ]);
      const kind = target.endsWith(".code-workspace") ? "workspace" : "folder";
      const query = new URLSearchParams({ [kind]: target, payload: JSON.stringify(options) });
      await page.goto(`http://${host}/?${query}`);
      return page;
    },
    async stop() {
      await browser.close();
      process.off("exit", end);
      end();
      await once(server, "exit");
    },
  };
}
