// Starts Firefox and WebKit, and gives both the same small interface. Selenium's client speaks WebDriver BiDi to Firefox,
// because Debian has no geckodriver, and classic WebDriver to WebKit.
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { By, WebDriver } from "selenium-webdriver";
import BiDi from "selenium-webdriver/bidi/index.js";
import http from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import { freePort } from "../../scripts/ports.ts";
import { findFirefox, findWebKitDriver } from "../../scripts/programs.js";
import { spawnProcessGroup } from "../../src/exerciser/bots/process-group.ts";

export interface Browser {
  goTo(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Evaluates an expression in the page. Its value must be a string, or a promise of one. */
  evaluate(expression: string): Promise<string>;
  /** Performs the actions of these input sources, in the form that both kinds of WebDriver take. */
  perform(sources: object[]): Promise<unknown>;
  /** Releases every key and button that is still down. */
  release(): Promise<unknown>;
  /** Chooses a file in the file input that matches a CSS selector. */
  chooseFile(selector: string, path: string): Promise<unknown>;
  /** Returns a PNG picture in base64. */
  screenshot(): Promise<string>;
}

const WINDOW = { width: 1100, height: 720 };
const START_LIMIT_MS = 120_000;

/** The programs of one browser, with a temporary home folder. A watchdog ends them even if the test run is killed. */
export class Programs {
  readonly home = mkdtempSync(join(tmpdir(), "fivefold-browser-"));
  readonly #stops: (() => Promise<unknown>)[] = [];

  /** Starts a program. With `readyPattern`, it waits for output that matches, and returns the pattern's first group. */
  async start(words: string[], variables: Record<string, string>, readyPattern?: RegExp): Promise<string | undefined> {
    // Nothing is inherited, so no program finds the user's profile, screen or proxy. Without the address of a message
    // bus, GTK would start a bus that outlives the tests.
    const env = { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    const assignments = Object.entries({ ...env, LANG: "C.UTF-8", ...variables }).map((entry) => entry.join("="));
    const { child, killGroup } = spawnProcessGroup(["env", "-i", ...assignments, ...words]);
    // The pipes close when every process that has inherited them has ended.
    const closed = once(child, "close");
    this.#stops.push(() => {
      killGroup();
      return closed;
    });
    let output = "";
    return new Promise((resolve, reject) => {
      const onOutput = (text: Buffer) => {
        output += text;
        const match = readyPattern?.exec(output);
        if (match) resolve(match[1]);
      };
      child.stdout.on("data", onOutput);
      child.stderr.on("data", onOutput);
      closed.then(() => reject(new Error(`${words[0]} did not start: ${output}`)), reject);
      if (!readyPattern) resolve(undefined);
    });
  }

  async stop(): Promise<void> {
    await Promise.all(this.#stops.map((stop) => stop()));
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}

const FIREFOX_PREFERENCES = {
  // These turn off Firefox's own traffic. The first also stops any that the others miss, since the tests need no DNS.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.startup.page": 0,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  // These decline the request for persistent storage, which would otherwise wait for the player's answer.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": false,
  // A headless Firefox finds no mouse, so this tells it of a precise pointer that can hover.
  "ui.primaryPointerCapabilities": 6,
  "ui.allPointerCapabilities": 6,
  // These save the processor's time, by starting fewer processes.
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
};

async function startFirefox(programs: Programs): Promise<Browser> {
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(programs.home, "user.js"), preferences.join(""));
  const address = await programs.start(
    [findFirefox(), "--headless", "--no-remote", "--profile", programs.home, "--remote-debugging-port", "0"],
    // Without the second variable, Firefox ignores the preference `services.settings.server`.
    { MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    /WebDriver BiDi listening on (ws:\S+)\n/,
  );
  const connection = new BiDi(`${address}/session`);
  async function send(method: string, params: object) {
    const { type, message, result } = await connection.send({ method, params });
    if (type === "error") throw new Error(`${method} failed: ${message}`);
    if (result.type === "exception") throw new Error(result.exceptionDetails.text);
    return result;
  }
  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  await send("browsingContext.setViewport", { context, viewport: WINDOW });
  const evaluate = async (expression: string) =>
    (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result;
  return {
    goTo: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    evaluate: async (expression) => (await evaluate(expression)).value,
    perform: (actions) => send("input.performActions", { context, actions }),
    release: () => send("input.releaseActions", { context }),
    async chooseFile(selector, path) {
      const { sharedId } = await evaluate(`document.querySelector(${JSON.stringify(selector)})`);
      await send("input.setFiles", { context, element: { sharedId }, files: [path] });
    },
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
  };
}

/** WebKit has no headless mode, so it gets a virtual screen. Its browser makes no traffic of its own. */
async function startWebKit(programs: Programs): Promise<Browser> {
  const screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-screen", "0", "1280x900x24"];
  const display = await programs.start(screen, {}, /^(\d+)\n/m);
  const port = await freePort();
  await programs.start([findWebKitDriver(), "--host=127.0.0.1", `--port=${port}`], {
    DISPLAY: `:${display}`,
    LIBGL_ALWAYS_SOFTWARE: "1",
    NO_AT_BRIDGE: "1",
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, START_LIMIT_MS);
  // The driver starts the MiniBrowser that was built with it.
  const driver = WebDriver.createSession(new http.Executor(new http.HttpClient(address)), {});
  await driver.manage().window().setRect(WINDOW);
  return {
    goTo: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    perform: (actions) => driver.execute(new Command(Name.ACTIONS).setParameter("actions", actions)),
    release: () => driver.actions().clear(),
    chooseFile: (selector, path) => driver.findElement(By.css(selector)).sendKeys(path),
    screenshot: () => driver.takeScreenshot(),
  };
}

export const STARTERS = { Firefox: startFirefox, WebKit: startWebKit };
