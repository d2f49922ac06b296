/** What npm runs after `npm ci`, before `npm pack`, and in its clone of a git URL. */
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// For a global install from git, npm leaves its clone without the tools that build it. Unless it is
// told to copy the clone, it also installs a link to it, and then deletes it.
if (process.env.npm_config_global === "true" && !existsSync("node_modules")) {
  if (process.env.npm_config_install_links !== "true") {
    console.error("From a git URL, install with: npm install --global --install-links git+URL");
    process.exit(1);
  }
  execSync("npm ci --global=false --prefix=. --include=dev --ignore-scripts", { stdio: "inherit" });
}
await import("./build.js");
