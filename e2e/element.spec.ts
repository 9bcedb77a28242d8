// Tests `<fivefold-board>` as its users get it: from the package's tarball, in a page on another origin than the script,
// and in a Vite build.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { build } from "vite";
import { Game, loadPuzzles, toLink, unwrap } from "../src/index.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { PHONE, watchForErrors } from "./app.ts";
import { expectNoAxeViolations } from "./axe.ts";

const ROOM = "\n  #######\n  #     #\n  # @$ .#\n  #######\n";
const SOLVED_ROOM = `${ROOM}\n  Solution\n  RR\n`;
const EXAMPLES = readFileSync("examples/element.html", "utf8").match(/<fivefold-board \w.*?<\/fivefold-board>/gs);

/** Packs the built project, and unpacks it where npm would install it. The element needs none of its dependencies. */
function install(folder) {
  const [project, installed] = [join(folder, "project"), join(folder, "node_modules", "fivefold")];
  // A copy without scripts is packed, because npm would otherwise rebuild `dist/` while other tests use it.
  cpSync("dist", join(project, "dist"), { recursive: true, filter: (path) => !/web[\\/]assets|cli-/.test(path) });
  cpSync("examples", join(project, "examples"), { recursive: true });
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
  writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  const tarball = execFileSync("npm", ["pack", "--offline", "--silent"], { cwd: project, encoding: "utf8" }).trim();
  mkdirSync(installed, { recursive: true });
  execFileSync("tar", ["-xzf", join(project, tarball), "-C", installed, "--strip-components=1"]);
  return { installed, entry: manifest.exports["./element"].slice(1) };
}

async function serveFolder(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) =>
    files(request, response.setHeader("Access-Control-Allow-Origin", "*")),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `http://127.0.0.1:${server.address().port}`, stop: () => server.close().closeAllConnections() };
}

const test = base.extend({
  /** A folder with the installed package. `site` serves the folder, and `scripts` serves the package on another port. */
  hosts: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "fivefold-element-"));
      const { installed, entry } = install(folder);
      const [site, scripts] = [await serveFolder(folder), await serveFolder(installed)];
      await use({ folder, installed, site: site.address, scripts: scripts.address, script: scripts.address + entry });
      for (const server of [site, scripts]) server.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  /** Opens a page with this body and the script. The page lists its boards' events in `events`. */
  show: async ({ page, hosts }, use) => {
    const errors = await watchForErrors(page);
    let count = 0;
    await use(async (body) => {
      const name = `page-${count++}.html`;
      writeFileSync(
        join(hosts.folder, name),
        `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <script>
          events = [];
          for (const type of ["move", "end", "error"])
            addEventListener("fivefold-" + type, ({ detail }) => events.push(type + " " + (detail.status ?? "")));
        </script>
        <script type="module" src="${hosts.script}"></script>${body}`,
      );
      await page.goto(`${hosts.site}/${name}`);
      return page.locator("fivefold-board");
    });
    expect(errors).toEqual([]);
  },
});

// In one worker, the package is packed only once.
test.describe.configure({ mode: "default" });
test.use({ reducedMotion: "reduce" });

const button = (board, name) => board.getByRole("button", { name, exact: true });
const movesOf = (board) => board.evaluate(({ record }) => record?.moves ?? []);
const expectShown = (board) => expect(board.locator("canvas")).toHaveAttribute("width");

test("each puzzle, link and Flow grid loads less than 50 kB, all from the package, and starts no worker", async ({
  page,
  show,
  hosts,
}) => {
  let addresses = [];
  page.on("request", (request) => request.resourceType() === "document" || addresses.push(request.url()));
  const links = (await loadPuzzles()).map((puzzle) =>
    toLink(unwrap(Game.from(puzzle, puzzle.sample())).record(), "https://example.org/"),
  );
  const inputs = [...links, "3 2\nA.A\nB.B"].map((input) => `<fivefold-board>${input}</fivefold-board>`);
  for (const example of [...EXAMPLES.slice(0, 5), ...inputs]) {
    addresses = [];
    await expectShown(await show(example));
    const files = addresses.map((address) => readFileSync(address.replace(hosts.scripts, hosts.installed)));
    expect(
      files.reduce((sum, file) => sum + gzipSync(file).length, 0),
      example,
    ).toBeLessThan(50_000);
    expect(page.workers()).toEqual([]);
  }
});

test("the example page passes axe, and each puzzle's worker gives a hint", async ({ page, hosts }) => {
  await page.goto(`${hosts.scripts}/examples/element.html`);
  for (const board of await page.locator("fivefold-board[hints]").all()) {
    await button(board, "Hint").click();
    await expect(board.getByRole("button", { name: /^(More|Do it)$/ })).toBeVisible();
  }
  expect(page.workers()).toHaveLength(5);
  await button(page.locator("fivefold-board").first(), "Help").click();
  await expect(page.getByRole("status").first()).toContainText(/Join each pair.*Undo: /s);
  await expectNoAxeViolations(page);
  const stored = () => indexedDB.databases().then((all) => all.length + localStorage.length + sessionStorage.length);
  expect(await page.evaluate(stored)).toBe(0);
});

test("of twenty boards only the focused one takes keys, and only those that it offers", async ({ page, show }) => {
  const boards = await show(`<input>${`<fivefold-board>${ROOM}</fivefold-board>`.repeat(20)}`);
  await expect(boards.locator("canvas")).toHaveCount(20);
  await page.evaluate(() => addEventListener("keydown", ({ key }) => events.push(key)));
  await page.locator("input").press("ArrowRight");
  await boards.nth(7).evaluate((board) => board.focus());
  for (const key of ["n", "s", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(boards.nth(7).getByRole("status")).toHaveText("Solved in 2 moves!");
  expect(await page.evaluate(() => events)).toEqual(["ArrowRight", "n", "s", "move playing", "move won", "end won"]);
  const statuses = await boards.evaluateAll((all) => all.map(({ status }) => status));
  expect(statuses).toEqual(statuses.map((_, index) => (index === 7 ? "won" : "playing")));
});

test("the wheel scrolls the page until the board is used, and a drag makes a move", async ({ page, show }) => {
  const board = await show('<fivefold-board>3x1,2</fivefold-board><div style="height: 3000px"></div>');
  await expectShown(board);
  const canvas = board.locator("canvas");
  await canvas.hover();
  await page.mouse.wheel(0, 20);
  await page.waitForFunction(() => scrollY === 20);
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + width / 2 - 110, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 110, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect(await movesOf(board)).toEqual(["0,0 1,0 2,0"]);
  await page.evaluate(() => addEventListener("wheel", (event) => events.push(`taken ${event.defaultPrevented}`)));
  await page.mouse.wheel(0, 20);
  await expect.poll(() => page.evaluate(() => events.at(-1))).toBe("taken true");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a swipe scrolls the page until the board has been tapped, and then moves the worker", async ({
    page,
    show,
  }) => {
    const board = await show(`<fivefold-board>${ROOM}</fivefold-board><div style="height: 3000px"></div>`);
    await expectShown(board);
    const device = await page.context().newCDPSession(page);
    async function swipeUp() {
      const send = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", { x: 250, y: 200 });
      for (const y of [180, 160, 140]) await send("touchMove", { x: 250, y });
      await send("touchEnd");
    }
    await swipeUp();
    await page.waitForFunction(() => scrollY > 0);
    await expect(board).not.toBeFocused();
    expect(await movesOf(board)).toEqual([]);
    // The page is opened again, because it may still be scrolling.
    await expectShown(await show(`<fivefold-board>${ROOM}</fivefold-board><div style="height: 3000px"></div>`));
    await board.locator("canvas").tap({ position: { x: 4, y: 4 } });
    await expect(board).toBeFocused();
    await expect(board.locator("canvas")).toHaveCSS("touch-action", "none");
    await swipeUp();
    await expect.poll(() => movesOf(board)).toEqual(["u"]);
  });
});

test("both mouse buttons play Mines, and its stored recording is no obstacle", async ({ show }) => {
  const game = unwrap(Game.from(mines, { level: { width: 3, height: 1, mines: 1, layout: [".*."] } }));
  const actions = ["down", "up"].map((type) => ({ type, button: "left", x: 0.5, y: 0.5 }));
  game.play(["open 0,0"], { actions });
  expect(game.record().recording).toBeTruthy();
  const board = await show(`<fivefold-board>${JSON.stringify(game.record())}</fivefold-board>`);
  await expectShown(board);
  const canvas = board.locator("canvas");
  await canvas.click({ button: "right" });
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2 + 50, y: height / 2 } });
  expect(await movesOf(board)).toEqual(["open 0,0", "flag 1,0", "open 2,0"]);
  await expect(board.getByRole("status")).toContainText("Solved");
});

test("the solver works from another origin, and a removed board leaves no worker or listener", async ({
  page,
  show,
}) => {
  const board = await show(`<fivefold-board solver>${ROOM}</fivefold-board>`);
  await button(board, "Solve").click();
  await expect(board.getByRole("status")).toHaveText("Solved in 2 moves, with the solver.");
  expect(page.workers()).toHaveLength(1);
  await board.evaluate((element) => {
    window.removed = element;
    element.remove();
  });
  await expect.poll(() => page.workers()).toEqual([]);
  await page.evaluate(() => document.body.append(removed));
  await expectShown(board);
  expect(await movesOf(board)).toHaveLength(2);
  // Any listener or timer that was left would keep the element from being collected.
  await page.evaluate(() => {
    window.reference = new WeakRef(document.body.appendChild(removed.cloneNode(true)));
  });
  await page.waitForFunction(() => reference.deref().status);
  await page.evaluate(() => reference.deref().remove());
  await expect.poll(() => page.requestGC().then(() => page.evaluate(() => !reference.deref()))).toBe(true);
});

test("a replay steps through a stored solution of a fetched level, and takes no moves", async ({
  page,
  show,
  hosts,
}) => {
  writeFileSync(join(hosts.folder, "set.sok"), `#####\n#@$.#\n#####\n${SOLVED_ROOM}`);
  const board = await show('<fivefold-board src="set.sok" level="2" replay theme="dark"></fivefold-board>');
  await button(board, "Next").click();
  await page.keyboard.press("ArrowUp");
  expect(await movesOf(board)).toEqual(["R"]);
  await board.getByRole("slider").fill("0");
  await button(board, "Play").click();
  await expect(board.getByRole("status")).toHaveText("Solved in 2 moves!");
  expect(await page.evaluate(() => events.at(-1))).toBe("end won");
  await board.evaluate((element) => Object.assign(element, { replay: false, level: 1, controls: "none" }));
  await expect.poll(() => board.evaluate((element) => element.play(["r"]) && element.status)).toBe("won");
  await expect(board.getByRole("button")).toHaveCount(0);
});

test("a rare format opens, and bad input shows its cause as text", async ({ page, show }) => {
  const boards = await show(`<fivefold-board>A.A\nB.B</fivefold-board>
    <fivefold-board puzzle="<img src=x>">${ROOM}</fivefold-board>
    <fivefold-board level="3">${ROOM}</fivefold-board>
    <fivefold-board>{"fivefold": 1, "puzzle": "sokoban", "level": {"rows": 1}}</fivefold-board>
    <fivefold-board replay>${ROOM}</fivefold-board>
    <fivefold-board></fivefold-board>`);
  await expectShown(boards.first());
  await expect(boards.getByRole("status")).toHaveText([
    "",
    /no puzzle "<img src=x>"/,
    /no level 3; it has 1 level/,
    /rows is missing or not of type array/,
    /no moves and no solution/,
    /it is empty/,
  ]);
  expect(await page.evaluate(() => events)).toEqual(Array(5).fill("error "));
  await boards.last().evaluate((element, text) => element.append(text), ROOM);
  await expectShown(boards.last());
});

test("an import of the element has types, and works in a Vite build", async ({ page, hosts: { folder, site } }) => {
  writeFileSync(join(folder, "index.html"), '<!doctype html><script type="module" src="main.ts"></script>');
  writeFileSync(
    join(folder, "main.ts"),
    `import "fivefold/element";
    const board = document.createElement("fivefold-board");
    board.textContent = "A.A\\nB.B";
    board.solver = true;
    // @ts-expect-error
    board.level === "one";
    board.addEventListener("fivefold-end", ({ detail }) => (document.title = detail.status + detail.record.puzzle));
    document.body.append(board);`,
  );
  const checking = "--strict --noEmit --skipLibCheck --module preserve --target es2023 main.ts".split(" ");
  execFileSync(process.execPath, [resolve("node_modules/@typescript/native/bin/tsc"), ...checking], { cwd: folder });
  const options = { minify: false, reportCompressedSize: false };
  await build({ root: folder, base: "./", configFile: false, logLevel: "error", build: options });
  await page.goto(`${site}/dist/`);
  await button(page, "Solve").click();
  await expect(page).toHaveTitle("wonflow");
});
