// Measures what a Mines replay costs: opening and reviewing it, beyond the command's start-up, and the size of its
// recording. Usage: npx tsx bench/mines-replays.ts [REPLAY…], after a build. Without a file it makes an expert game, which
// the solver wins with a pointer that never rests.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { interpolate } from "../src/core/util/geometry.ts";
import { centreOf, parseCellName } from "../src/core/util/grid.ts";
import { range } from "../src/core/util/lists.ts";
import { Budget, deal, Game, open, solve, unwrap, writeFile } from "../src/index.ts";
import { mines } from "../src/puzzles/mines/index.ts";
import { clickWith } from "../src/puzzles/mines/input/mouse.ts";
import { median } from "./median.ts";

const TARGET_SECONDS = 0.5;
const RUNS = 5;
const FRAME_MS = 16;
const FRAMES_PER_CLICK = 20;

const COMMAND = new URL("../dist/cli.js", import.meta.url).pathname;

/** Makes the command print the CPU time of all its threads as it exits. */
const REPORT_CPU = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => { const { user, system } = process.cpuUsage(); console.error((user + system) / 1e6); });`;

function reviewSeconds(path: string): number {
  const runs = range(RUNS).map(() => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_CPU, COMMAND, "review", path], {
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    return Number(stderr.trim().split("\n").at(-1));
  });
  return median(runs);
}

async function expertReplay(): Promise<string | Uint8Array> {
  for (let seed = 0; ; seed++) {
    const level = unwrap(deal(mines.dealer, mines.menu.presets.Expert, String(seed)));
    const answer = unwrap(await solve(mines, { level }, new Budget()));
    if (answer.status !== "solved") continue;
    const game = unwrap(Game.from(mines, { level }));
    let from = { x: 0, y: 0 };
    for (const move of answer.moves) {
      const to = centreOf(level, parseCellName(level, move.split(" ")[1]));
      for (const frame of range(game.step > 0 ? FRAMES_PER_CLICK : 0)) {
        game.elapsedMs += FRAME_MS;
        game.recordPointer([{ type: "move", ...interpolate(from, to, frame / FRAMES_PER_CLICK) }]);
      }
      game.play([move], { actions: clickWith("left", to) });
      from = to;
    }
    return unwrap(writeFile(mines, "rawvf", { games: [game.record()] })).content;
  }
}

const folder = mkdtempSync(join(tmpdir(), "fivefold-bench-"));
function fileWith(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

try {
  const tiny = { level: { width: 2, height: 1, mines: 1, layout: [".*"] }, moves: ["open 0,0"] };
  const startUp = reviewSeconds(fileWith("tiny.json", unwrap(writeFile(mines, "fivefold", { games: [tiny] })).content));
  console.log(`Start-up, which is the review of a game of one move: ${startUp.toFixed(2)} s of CPU`);
  const given = process.argv.slice(2);
  for (const path of given.length > 0 ? given : [fileWith("expert.rawvf", await expertReplay())]) {
    const { recording = "", elapsedMs = 0 } = unwrap(unwrap(await open(readFileSync(path), { file: path })).entries[0]);
    const seconds = reviewSeconds(path) - startUp;
    const size = `${(recording.length / 1000).toFixed(1)} kB of recording for ${Math.round(elapsedMs / 1000)} s`;
    console.log(`${basename(path)}: ${seconds.toFixed(2)} s more (the target is ${TARGET_SECONDS}); ${size}`);
    if (seconds > TARGET_SECONDS) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
