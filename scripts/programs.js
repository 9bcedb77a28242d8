// Finds and installs the programs that the tests need besides Node: the browsers and Redis. This file is plain
// JavaScript because it runs before any package is installed.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Finds the headless shell: Chromium without windows, tabs and profiles. It runs the browser tests in half the time. */
export const findHeadlessShell = () => process.env.CHROME_BIN || findOnPath("chromium-headless-shell");

/**
 * Finds the whole browser. Unlike the headless shell, it can say whether an app may be installed. If this finds nothing,
 * Playwright uses its own download.
 */
export const findChromium = () =>
  process.env.CHROME_BIN || findOnPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

export const findRedis = () => findOnPath("redis-server");

export const findFirefox = () => findOnPath("firefox-esr");

export const findWebKitDriver = () => findOnPath("WebKitWebDriver");

/** Lists, for each browser engine besides Chromium's, the Debian packages that its tests need and that are missing. */
export const missingEnginePackages = () => ({
  Firefox: findFirefox() ? [] : ["firefox-esr"],
  WebKit: [!findWebKitDriver() && "webkit2gtk-driver", !findOnPath("Xvfb") && "xvfb"].filter(Boolean),
});

/** Installs packages with apt. It does nothing on a system not based on Debian, or if sudo needs a password. */
export function installFromDebian(packages) {
  if (packages.length === 0 || !existsSync("/etc/debian_version")) return;
  const asRoot = process.getuid?.() === 0 ? "" : "sudo -n ";
  const install = "env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends";
  const command = `${asRoot}apt-get update -qq && ${asRoot}${install} ${packages.join(" ")}`;
  spawnSync(command, { shell: true, stdio: "inherit" });
}
