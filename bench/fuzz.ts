// A long run of the tests' fuzzer: `bench/fuzz.ts [CASES] [FIRST_SEED]`. A child does it, so that a hang can be told.
import { fork } from "node:child_process";
import { once } from "node:events";

const HANG_MS = 30_000;
const [cases = 30_000, first = 1000] = process.argv.slice(2).map(Number);

async function work(tell: (message: string) => void): Promise<void> {
  const { fuzz, TARGET_NAMES } = await import("../test/fuzzer.ts");
  const rows = [];
  for (const target of TARGET_NAMES) {
    const row = { target, cases, accepted: 0, faults: 0, "slowest, ms": 0, "its seed": 0 };
    for (let seed = first; seed < first + cases; seed++) {
      tell(`${target}, seed ${seed}`);
      await new Promise(setImmediate);
      const start = performance.now();
      const isAccepted = await fuzz(target, seed).catch((error: Error) => {
        if (row.faults++ < 10) console.error(error);
        process.exitCode = 1;
      });
      if (isAccepted) row.accepted++;
      const ms = Math.round(performance.now() - start);
      if (ms > row["slowest, ms"]) [row["slowest, ms"], row["its seed"]] = [ms, seed];
    }
    rows.push(row);
  }
  console.table(rows);
}

if (process.send) {
  await work((message) => process.send?.(message));
  process.disconnect();
} else {
  const child = fork(process.argv[1], process.argv.slice(2));
  let present = "loading";
  const watchdog = setTimeout(() => {
    console.error(`${present} hangs`);
    child.kill("SIGKILL");
  }, HANG_MS);
  child.on("message", (message) => {
    present = String(message);
    watchdog.refresh();
  });
  process.exitCode = (await once(child, "exit"))[0] ?? 1;
  clearTimeout(watchdog);
}
