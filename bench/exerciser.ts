// Measures the exerciser's overhead. The first table has the round trips per second between a trivial bot and the
// exerciser, beside a bare Node echo over the same kind of pipes. The second shows how peak memory grows with ten times
// as many games.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { join as commandOf } from "shlex";
import { median } from "./median.ts";

const TRIPS = 40_000;
const ROUNDS = 5;
const bot = (mode: string) => [process.execPath, "bench/trivial-bot.js", mode, String(TRIPS)];
const folder = mkdtempSync(join(tmpdir(), "fivefold-bench-"));
let runs = 0;

/** Runs the exerciser, and returns its summary and its peak resident memory in megabytes. */
function exercise(mode: string, settings: string) {
  const peak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const words = `exercise mines ${settings} --jobs 1 --json --max-moves 1000000 --out`.split(" ");
  const command = ["--import", peak, "dist/cli.js", ...words, join(folder, `${runs++}`), "--bot", commandOf(bot(mode))];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  return { summary: JSON.parse(stdout), megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024 };
}

/** Times the bare echo. The bot's start is left out, because the exerciser also times a game from its `next` call. */
async function echoMs(): Promise<number> {
  const [program, ...words] = bot("capture");
  const child = spawn(program, words);
  let [calls, start, end] = [0, 0, 0];
  createInterface({ input: child.stdout }).on("line", (line) => {
    if (++calls === 1) start = performance.now();
    end = performance.now();
    child.stdin.write(calls <= TRIPS + 1 ? `${line}\n` : "null}\n");
  });
  await once(child, "close");
  return end - start;
}

const gameMs = (mode: string, settings: string) => async () =>
  exercise(mode, `${settings} --games 1`).summary.bots[0].meanMs;
const CASES = {
  "bare echo": echoMs,
  "capture, 9x9": gameMs("capture", "--size 9x9"),
  "a move, 9x9": gameMs("flag", "--size 9x9"),
  "a move, 30x16": gameMs("flag", "--size 30x16"),
};

const times = Object.values(CASES).map((): number[] => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, measure] of Object.values(CASES).entries()) times[index].push(await measure());
}
console.table(
  Object.keys(CASES).map((name, index) => ({
    name,
    "trips a second": Math.round((1000 * TRIPS) / median(times[index])),
    ratio: +(median(times[index]) / median(times[0])).toFixed(2),
  })),
);

const peaks = [10_000, 100_000].map((games) => ({
  games,
  megabytes: Math.round(exercise("lose", `--games ${games}`).megabytes),
}));
console.table(peaks.map((row) => ({ ...row, ratio: +(row.megabytes / peaks[0].megabytes).toFixed(2) })));
rmSync(folder, { recursive: true });
