// Tests the original programs' command lines with `--web`, the status line, and the dump of a failure.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../scripts/serve.ts";
import { test as base, expect } from "./app.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "fivefold-"));
    await use(home);
    rmSync(home, { recursive: true });
  },
  play: async ({ app, home }, use) => {
    const servers = [];
    await use(async (...words) => {
      servers.push(await serve(["play", ...words, "--web"], { ...process.env, FIVEFOLD_HOME: home }));
      await app.visit(servers.at(-1).address);
    });
    for (const server of servers) server.stop();
  },
});

/** Returns the distance between the board's outermost pixels that have exactly this colour. */
const widthOf = (app, colour) =>
  app.board.evaluate(
    (canvas, wanted) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const columns = new Set();
      for (let at = 0; at < data.length; at += 4)
        if (wanted.every((value, part) => data[at + part] === value)) columns.add((at / 4) % width);
      return columns.size === 0 ? 0 : Math.max(...columns) - Math.min(...columns) + 1;
    },
    [...colour, 255],
  );

/** 80 samples of µ-law at 8 kHz. */
const SOUND = Buffer.from(
  `2e736e64 00000018 00000050 00000001 00001f40 00000001 ${"80".repeat(80)}`.replaceAll(" ", ""),
  "hex",
);

test("xhexagons' options: size, colours, font, sound file, user name and score file", async ({
  app,
  page,
  play,
  home,
}) => {
  const [scores, sound] = ["old.scores", "bump.au"].map((name) => join(home, name));
  writeFileSync(
    scores,
    Array.from({ length: 200 }, (_, line) => (line === 20 ? "9 earlier" : "-1 noaccess")).join("\n"),
  );
  writeFileSync(sound, SOUND);
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = function () {
      window.heard = [this.buffer.length, this.buffer.getChannelData(0)[0].toFixed(2)];
    };
  });
  const looks = "-tile red -fg navy -bg ivory -rv -fn 9x15bold -geometry 400x300 -userName tester".split(" ");
  await play(
    "hexagons",
    "-sizex",
    "3",
    "-sizey",
    "1",
    "-nocorners",
    ...looks,
    "-scoreFile",
    scores,
    "-sound",
    "-bumpSound",
    sound,
  );
  await expect(page).toHaveTitle("Hexagons: 3x1 @ (0/9 earlier) - Welcome");
  await app.waitForNewBoard(() => page.reload());
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(0, 0, 128)");
  await expect(page.locator("html")).toHaveCSS("color", "rgb(255, 255, 240)");
  await expect(page.locator("html")).toHaveCSS("font-family", /monospace$/);
  expect(await app.board.boundingBox()).toMatchObject({ width: 400, height: 300 });
  await expect.poll(() => widthOf(app, [255, 0, 0])).toBeGreaterThan(100);
  await page.keyboard.type("44");
  await expect(page.locator(".status-line")).toHaveText("Hexagons: 3x1 @ (2/2 tester) - Congratulations tester!!");
  expect(await page.evaluate(() => window.heard)).toEqual([80, "0.98"]);
  await expect.poll(() => readFileSync(scores, "utf8").split("\n")[20]).toBe("2 tester");
});

test("xmball's options: shape, practice and a wedge's colour", async ({ app, page, play }) => {
  await play(..."masterball -wedges 6 -rings 3 -orient -practice -wedge0 red".split(" "));
  await expect(page).toHaveTitle("Masterball.6: 3 @ (0/practice) - Welcome");
  await expect.poll(() => widthOf(app, [255, 0, 0])).toBeGreaterThan(0);
});

test("flowfree's options, with the trace and the dump of a failure", async ({ app, page, play, home }) => {
  const [dump, lines] = [join(home, "crash.json"), []];
  page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
  await play(..."flow -puzzle 6,24,66,86,164,212,386 -force-bw -mag 40 -bd red -bw 4 -trace -dump".split(" "), dump);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "mono");
  await expect.poll(async () => Math.abs((await widthOf(app, [255, 0, 0])) - (6 * 40 + 2 * 4))).toBeLessThan(3);
  for (const key of ["Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => lines.join("\n")).toMatch(/key Space\n\d+ move 0,0 0,1/);
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new Error("planted") })));
  await expect(app.notice).toContainText("Something went wrong: planted");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Save the game and a trace").click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");
  expect(JSON.parse(text)).toMatchObject({
    moves: ["0,0 0,1"],
    trace: lines,
    error: expect.stringContaining("planted"),
  });
  await expect(() => expect(readFileSync(dump, "utf8")).toBe(text)).toPass();
});
