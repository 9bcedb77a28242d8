// Tests the live board, on which a real bot process plays the game that is open in the app. It also tests the captures
// of games that a bot lost.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { WebSocket } from "ws";
import { serve } from "../scripts/serve.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { App, centre, expect, test } from "./app.ts";
import { expectNoAxeViolations } from "./axe.ts";

const ownHome = () => ({ ...process.env, FIVEFOLD_HOME: test.info().outputPath("home") });
const strip = (page) => page.getByRole("region", { name: "Live board" });

test("--watch shows a real bot winning, and goes on when the player starts another game", async ({ page }) => {
  const bot = `"${process.execPath}" examples/bots/sokoban.js`;
  const { address, stop } = await serve(
    ["exercise", "sokoban", "--watch", "--bot", bot, "--grade", "easy", "--size", "7x7", "--crates", "2"],
    ownHome(),
  );
  try {
    const app = new App(page);
    await page.goto(address);
    const won = /^Solved in \d+ moves, with a program\.$/;
    await expect(app.status).toHaveText(won);
    await expect(strip(page)).toContainText("Breadth first waits for a new game");
    await app.button("Hold").click();
    await app.keys("r");
    await app.button("One move").click();
    await expect(app.figure("moves")).toHaveText("1");
    await expectNoAxeViolations(page);
    await expect(app.figure("moves")).toHaveText("1");
    await app.button("Go on").click();
    await expect(app.status).toHaveText(won);
  } finally {
    stop();
  }
});

/** Runs `exercise --watch` on a corridor that takes 40 moves, all of which the example bot sends in one call. */
async function watchCorridor() {
  const levels = test.info().outputPath("corridor.xsb");
  writeFileSync(levels, `${"#".repeat(44)}\n#@$${" ".repeat(39)}.#\n${"#".repeat(44)}\n`);
  const bot = `"${process.execPath}" examples/bots/sokoban.js`;
  const words = ["exercise", "sokoban", "--watch", "--bot", bot, "--levels", levels, "--port", "0", "--no-open"];
  const child = spawn(process.execPath, ["dist/cli.js", ...words], { env: ownHome() });
  const command = { address: /http\S+/.exec(await once(child.stdout, "data"))[0], log: "", stop: () => child.kill() };
  child.stderr.on("data", (text) => {
    command.log += text;
  });
  return command;
}

test("--watch goes on after a reload, until the player stops accepting programs", async ({ page }) => {
  const command = await watchCorridor();
  try {
    const app = new App(page);
    await page.goto(command.address);
    await expect(app.figure("moves")).toHaveText(/^[1-9]/);
    await page.reload();
    await expect(app.status).toHaveText("Solved in 40 moves, with a program.", { timeout: 30_000 });
    await page.reload();
    await expect(strip(page)).toContainText("Breadth first waits for a new game");

    await app.button("Settings").click();
    await (await app.setting("Accept moves from programs")).uncheck();
    await page.reload();
    await expect(app.figure("moves")).toHaveText("40");
    await expect(strip(page)).toBeHidden();
  } finally {
    command.stop();
  }
});

test("--watch says when its tab is closed and goes on in a new one, which says when the command stops", async ({
  page,
  context,
}) => {
  const command = await watchCorridor();
  try {
    await page.goto(command.address);
    await expect(new App(page).figure("moves")).toHaveText(/^[1-9]/);
    await page.close();
    const advice = `so the bot is waiting. To go on, open ${command.address}`;
    await expect.poll(() => command.log, { timeout: 30_000 }).toContain(advice);
    const next = await context.newPage();
    await next.goto(command.address);
    await expect(new App(next).status).toHaveText("Solved in 40 moves, with a program.", { timeout: 30_000 });
    expect(command.log).toContain("a page is connected again");
    command.stop();
    await expect(strip(next)).toContainText("The fivefold command has stopped");
  } finally {
    command.stop();
  }
});

test("a reload in the middle of a batch keeps the bot paused, and makes each move once", async ({ page }) => {
  const { address, botAddress, stop } = await serve(["serve"], ownHome());
  const socket = new WebSocket(botAddress);
  const call = async (...calls) => {
    socket.send(JSON.stringify(calls.map(([method, params], id) => ({ jsonrpc: "2.0", id, method, params }))));
    return JSON.parse((await once(socket, "message"))[0]).map(({ result }) => result);
  };
  try {
    await once(socket, "open");
    const app = new App(page);
    await page.goto(address);
    await app.open("room.xsb", "#########\n#@    $.#\n#########\n");
    await app.button("Settings").click();
    await (await app.setting("Accept moves from programs")).check();
    await call(["hello", { name: "Walker" }], ["next"]);
    await app.button("Hold").click();
    const walk = call(["move", { moves: ["r"] }], ["move", { moves: ["r", "r"] }]);
    for (const moves of ["1", "2"]) {
      await app.button("One move").click();
      await expect(app.figure("moves")).toHaveText(moves);
      await page.reload();
      await expect(strip(page)).toContainText("Walker is held");
    }
    await app.button("Go on").click();
    expect((await walk).at(-1)).toMatchObject({ game: 1, board: { rows: ["#########", "#   @ $.#", "#########"] } });
    await expect(app.figure("moves")).toHaveText("3");
    socket.close();
    await expect(strip(page)).toContainText("Walker has left.");
  } finally {
    socket.terminate();
    stop();
  }
});

test("a bot plays the open game by bursts; the player undoes, takes over, and can have their own moves turned off", async ({
  page,
}) => {
  const { address, botAddress, stop } = await serve(["serve"], ownHome());
  const socket = new WebSocket(botAddress);
  const send = (method, params, id) => socket.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
  const call = async (method, params) => {
    send(method, params, 1);
    return JSON.parse((await once(socket, "message"))[0]);
  };
  try {
    await once(socket, "open");
    const app = new App(page);
    await page.goto(address);
    const level = { width: 7, height: 1, mines: 3, layout: [".*.*.*."] };
    await app.open("row.json", JSON.stringify({ fivefold: 1, puzzle: mines.id, level }));
    const first = call("next");
    await app.button("Settings").click();
    await (await app.setting("Accept moves from programs")).check();
    expect((await first).result).toMatchObject({ game: 1, board: { rows: ["======="] } });

    send("focus");
    for (const x of [0, 2]) send("click", { x, y: 0, button: "left" });
    expect((await call("endBurst")).result.board.rows).toEqual(["1=2===="]);
    expect((await call("move", { moves: ["open 9,9"] })).error.message).toContain("no cell");
    await app.button("Undo").click();
    await expect(app.figure("moves")).toHaveText("0");
    await expect(strip(page)).toContainText("is held");
    // It chose this move before the undo, so the move is dropped.
    const stale = call("move", { moves: ["open 1,0"] });
    await app.click(centre(6, 0));
    await app.button("Go on").click();
    expect((await stale).result.board.rows).toEqual(["======1"]);

    await (await app.setting("Accept moves from the player")).uncheck();
    await app.click(centre(1, 0));
    await expect(app.status).toHaveText("Moves from the player are turned off in Settings");
    expect((await call("move", { moves: ["open 0,0", "open 2,0", "open 4,0"] })).result.status).toBe("won");
  } finally {
    socket.terminate();
    stop();
  }
});

test("a capture opens before its fatal move with the mines and the odds, and the report is valid", async ({
  app,
  page,
}) => {
  const out = test.info().outputPath("run");
  const words = [
    "dist/cli.js",
    "exercise",
    "mines",
    "--bot",
    "python3 examples/bots/mines.py",
    "--bot",
    "builtin",
    "--games",
    "20",
    "--out",
    out,
  ];
  const [capture] = /\S+captures\S+json/.exec(spawnSync(process.execPath, words, { encoding: "utf8" }).stdout);
  await app.open("capture.json", readFileSync(capture));
  await expect(app.status).toContainText(/^Game \d+ of Single clue: lost\. A mistake: .* Redo makes its last move/);
  await expect(app.button("Insight")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".second")).toBeVisible();
  await app.button("Redo").click();
  await expect(app.status).toHaveText("Lost.");

  await page.goto(pathToFileURL(`${out}/report.html`).href);
  await expect(page.getByRole("rowheader")).toHaveText(["Single clue", "builtin"]);
  expect(
    await page
      .getByRole("img")
      .first()
      .evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(0);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectNoAxeViolations(page);
  }
});
