// Measures the time from a key press to the frame that shows its move, and the cost of the frames of animations and drags.
// It runs the built app in Chromium with a throttled CPU. A bare page that paints one square gives the baseline.
// Each argument selects the boards whose names contain it, such as "mines" or "flow 9x9".
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { bundleForBrowser } from "../scripts/bundle.ts";
import { findChromium } from "../scripts/programs.js";
import { serve } from "../scripts/serve.ts";
import { toRecord } from "../src/core/game/record.ts";
import { Camera } from "../src/core/scene/camera.ts";
import { interpolate } from "../src/core/util/geometry.ts";
import { range, sumBy } from "../src/core/util/lists.ts";
import { Game, loadPuzzles, unwrap } from "../src/index.ts";
import { loadPuzzle } from "../src/puzzles/index.ts";
import { numberFrom } from "./argument.ts";
import { type BenchBoard, BOARDS } from "./frames-boards.ts";
import type { FrameTiming } from "./frames-page.ts";
import { median } from "./median.ts";

const { values, positionals } = parseArgs({
  options: { slowdown: { type: "string", default: "4" } },
  allowPositionals: true,
});

const MOVES = 20;
const FRAMES_OF_A_MOVE = 4;
const DRAG_STEPS = 8;
/** The pause between two inputs is that of a quick player. */
const REST_MS = 150;
/** Before a steady pan, the player looks at the board for this long. */
const LOOK_MS = 1500;

const BARE_PAGE = `<body style="margin: 0"><canvas id="board" width="1280" height="620"></canvas><dl>0</dl><script>
  addEventListener("keydown", () => {
    const [context, count] = [board.getContext("2d"), ++document.querySelector("dl").textContent];
    context.clearRect(0, 0, 1280, 620);
    context.fillRect(20 * count, 20, 50, 50);
  });
</script>`;

/** Returns the frames that follow an input. The page logs them itself, because a query would delay the frame being timed. */
async function framesAfter(page: Page, input: () => Promise<void>): Promise<FrameTiming[]> {
  await page.waitForTimeout(REST_MS);
  const [logged] = await Promise.all([page.waitForEvent("console", (one) => one.type() === "info"), input()]);
  return JSON.parse(logged.text());
}

async function press(page: Page, keys: readonly string[]): Promise<FrameTiming[]> {
  let frames: FrameTiming[] = [];
  for (const chord of keys.map((key) => key.split("+"))) {
    frames = await framesAfter(page, async () => {
      for (const key of chord) await page.keyboard.down(key);
    });
    for (const key of chord) await page.keyboard.up(key);
  }
  return frames;
}

const costsOf = (frames: readonly FrameTiming[]) => frames.filter(({ isPainted }) => isPainted).map(({ cost }) => cost);

async function measureMoves(page: Page, moves: BenchBoard["moves"]) {
  const [delays, figures, animation]: number[][] = [[], [], []];
  if (moves[0].length > 1) await page.evaluate(`bundled.limitFrames(${FRAMES_OF_A_MOVE})`);
  for (const turn of range(MOVES)) {
    const frames = await press(page, moves[turn % moves.length]);
    const counted = frames.find(({ hasMoved }) => hasMoved);
    if (!frames[0].isPainted) throw new Error(`the frame after move ${turn + 1} does not show it`);
    if (!counted) throw new Error(`move ${turn + 1} is not counted under the board`);
    delays.push(frames[0].sinceInput);
    figures.push(counted.sinceInput);
    animation.push(...costsOf(frames.slice(1)));
  }
  const worst = delays.toSorted((a, b) => a - b)[Math.ceil(0.95 * MOVES) - 1];
  return { move: median(delays), worst, figures: median(figures), animation };
}

/**
 * Drags across the board and back, and cancels the drag. Returns the cost of each frame in which the board changed. If the
 * drag pans, it also returns the intervals between the frames of a steady pan.
 */
async function measureDrag(page: Page, { puzzle: id, game, drag }: BenchBoard) {
  const [puzzle] = await loadPuzzles(id);
  const { view } = puzzle;
  const box = await page.locator("#board").boundingBox();
  if (!box) throw new Error("there is no board");
  const camera = new Camera(
    view.size(unwrap(Game.from(puzzle, { level: game.level })).seen, box),
    box,
    view.scales.most,
  );
  const puzzleDrag = camera.scale >= view.scales.mouse ? drag?.(box).map((point) => camera.toPixel(point)) : undefined;
  const [from, to] = puzzleDrag ?? [0.6, 0.4].map((share) => ({ x: share * box.width, y: share * box.height }));
  const button = puzzleDrag ? "left" : "middle";
  await framesAfter(page, () => page.mouse.move(box.x + from.x, box.y + from.y));
  // In Mines the middle button chords, and a drag pans only with Shift.
  if (id === "mines") await page.keyboard.down("Shift");
  await page.mouse.down({ button });
  const costs: number[] = [];
  for (const step of range(DRAG_STEPS)) {
    const { x, y } = interpolate(from, to, 1 - Math.abs((2 * (step + 1)) / DRAG_STEPS - 1));
    const frames = await framesAfter(page, () => page.mouse.move(box.x + x, box.y + y));
    costs.push(...costsOf(frames));
  }
  if (puzzleDrag) await press(page, ["Escape"]);
  const pan = puzzleDrag ? [] : await measureSteadyPan(page);
  await page.mouse.up({ button });
  await page.keyboard.up("Shift");
  return { costs, pan };
}

async function measureSteadyPan(page: Page): Promise<number[]> {
  await page.evaluate("bundled.panToCorner()");
  await page.waitForTimeout(LOOK_MS);
  return page.evaluate("bundled.timeSteadyPan()");
}

async function open(page: Page, { puzzle, game, setupKeys = [] }: BenchBoard): Promise<void> {
  await page.goto(server.address);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByLabel("Open a file").click()]);
  const buffer = Buffer.from(JSON.stringify(toRecord(await loadPuzzle(puzzle), game)));
  await chooser.setFiles({ name: "game.json", mimeType: "application/json", buffer });
  await page.locator("#board[width]:focus").waitFor();
  await press(page, setupKeys);
}

/** Measures on a new page with empty storage. The CPU is throttled only after `prepare` has finished. */
async function onThrottledPage<Value>(
  prepare: (page: Page) => Promise<unknown>,
  measure: (page: Page) => Promise<Value>,
) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.addInitScript(`${probe}; globalThis.bundled = bundled`);
  await prepare(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: numberFrom(values.slowdown) });
  return measure(page).finally(() => page.close());
}

const roundToTenth = (value: number) => Number(value.toFixed(1));
const medianOrNone = (costs: number[]) => (costs.length > 0 ? roundToTenth(median(costs)) : "none");

const probe = await bundleForBrowser("bench/frames-page.ts");
const server = await serve();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const bare = await onThrottledPage(
    (page) => page.goto(`data:text/html,${encodeURIComponent(BARE_PAGE)}`),
    (page) => measureMoves(page, [["Space"]]),
  );
  const rowOf = (
    board: string,
    { move, worst, figures, animation }: typeof bare,
    { costs, pan }: Awaited<ReturnType<typeof measureDrag>>,
  ) => ({
    board,
    "move ms": roundToTenth(move),
    "95%": roundToTenth(worst),
    ratio: roundToTenth(move / bare.move),
    "figures ms": roundToTenth(figures),
    "animation ms": medianOrNone(animation),
    "drag ms": medianOrNone(costs),
    "pan ms": pan.length > 0 ? roundToTenth(sumBy(pan, Number) / pan.length) : "none",
    "longest pan ms": pan.length > 0 ? roundToTenth(Math.max(...pan)) : "none",
  });
  const rows = [rowOf("bare page", bare, { costs: [], pan: [] })];
  for (const board of BOARDS) {
    const name = `${board.puzzle} ${board.name}`;
    if (positionals.length > 0 && !positionals.some((wanted) => name.includes(wanted))) continue;
    const measure = async (page: Page) => {
      const drag = await measureDrag(page, board);
      return rowOf(name, await measureMoves(page, board.moves), drag);
    };
    rows.push(await onThrottledPage((page) => open(page, board), measure));
  }
  console.table(rows);
} finally {
  await browser.close();
  server.stop();
}
