// Runs the fuzzer of `test/fuzz/` for many more cases than the tests do. The cases run in a child process, so that a
// hang can be detected. Usage, after `npm run build`: `bench/fuzz.ts [CASES] [FIRST_SEED] [TARGET...]`.
import { fork } from "node:child_process";
import { once } from "node:events";
import { numberFrom } from "./argument.ts";

const HANG_MS = 30_000;
const [cases = 5000, first = 1000] = process.argv.slice(2, 4).map(numberFrom);
const chosen = process.argv.slice(4);

async function runCases(reportProgress: (message: string) => void): Promise<void> {
  const { fuzz, TARGET_NAMES, cleanUp } = await import("../test/fuzz/index.ts");
  const rows = [];
  for (const target of chosen.length > 0 ? chosen : TARGET_NAMES) {
    const faultLocations = new Set<string | undefined>();
    const row = { target, cases, accepted: 0, faults: 0, "slowest, ms": 0, "its seed": 0 };
    for (let seed = first; seed < first + cases; seed++) {
      reportProgress(`${target}, seed ${seed}`);
      await new Promise(setImmediate);
      const start = performance.now();
      const isAccepted = await fuzz(target, seed).catch((error: Error) => {
        // Faults that are thrown from the same line are printed only once.
        const location = /^ +at .*/m.exec(String((error.cause as Error).stack))?.[0];
        if (!faultLocations.has(location)) console.error(error.cause, `\n${error.message.split(":")[0]}\n`);
        faultLocations.add(location);
        row.faults++;
        process.exitCode = 1;
      });
      if (isAccepted) row.accepted++;
      const ms = Math.round(performance.now() - start);
      if (ms > row["slowest, ms"]) [row["slowest, ms"], row["its seed"]] = [ms, seed];
    }
    rows.push(row);
  }
  await cleanUp();
  console.table(rows);
}

if (process.send) {
  await runCases((message) => process.send?.(message));
  process.disconnect();
} else {
  const child = fork(process.argv[1], process.argv.slice(2));
  let currentCase = "loading";
  const watchdog = setTimeout(() => {
    console.error(`${currentCase} hangs`);
    child.kill("SIGKILL");
  }, HANG_MS);
  child.on("message", (message) => {
    currentCase = String(message);
    watchdog.refresh();
  });
  process.exitCode = (await once(child, "exit"))[0] ?? 1;
  clearTimeout(watchdog);
}
