// Measures the overhead of the Redis queue. It times a run on two workers with one job each, and the same run on this
// machine with two jobs. Usage: `bench/queue.ts [GAMES]`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../scripts/ports.ts";
import { startRedis } from "../scripts/redis.ts";

const [games = "10000"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "fivefold-bench-"));
const port = await freePort();
const queue = ["--queue", `redis://127.0.0.1:${port}`];
const fivefold = (...words: string[]) => spawn(process.execPath, ["dist/cli.js", ...words]);
let runs = 0;

async function exercise(...where: string[]): Promise<{ seconds: number; won: number }> {
  const words = `exercise mines --size 30x16 --mines 99 --bot builtin --games ${games} --json --out`.split(" ");
  const start = performance.now();
  const run = fivefold(...words, join(folder, `${runs++}`), ...where);
  const [summary] = await Promise.all([run.stdout.toArray(), once(run, "close")]);
  return { seconds: (performance.now() - start) / 1000, won: JSON.parse(summary.join("")).bots[0].outcomes.won };
}

const redis = await startRedis(port);
const workers = [1, 2].map(() => fivefold("worker", ...queue, "--jobs", "1"));
try {
  await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
  const rows = ["local", "queue"].map((where) => ({ where, won: 0, each: [] as number[], seconds: 0 }));
  // The order is local, queue, queue, local, so that a gradual change in the machine's speed favours neither.
  for (const row of [...rows, ...rows.toReversed()]) {
    const { seconds, won } = await exercise(...(row.where === "queue" ? queue : ["--jobs", "2"]));
    row.each.push(+seconds.toFixed(1));
    Object.assign(row, { won, seconds: row.seconds + seconds / 2 });
  }
  console.table(
    rows.map((row) => ({
      ...row,
      seconds: +row.seconds.toFixed(1),
      ratio: +(row.seconds / rows[0].seconds).toFixed(3),
    })),
  );
} finally {
  await Promise.all(workers.map((worker) => worker.kill() && once(worker, "close")));
  redis.kill();
  rmSync(folder, { recursive: true });
}
