// Makes sure that the browser tests have a Chromium: Debian's if it can be installed, else Playwright's download.
import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "./chromium.js";

function installFromDebian() {
  const asRoot = process.getuid?.() === 0 ? "" : "sudo -n ";
  const install = "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium";
  spawnSync(`${asRoot}apt-get update -qq && ${asRoot}${install}`, { shell: true, stdio: "inherit" });
}

if (!findChromium() && !existsSync(chromium.executablePath())) {
  if (existsSync("/etc/debian_version")) installFromDebian();
  if (!findChromium()) execSync("npx playwright install chromium", { stdio: "inherit" });
}
