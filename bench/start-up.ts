// Measures start-up: the wall time of a small `fivefold` command, compared with a Node process that does nothing.
//
// Usage: npx tsx bench/start-up.ts, after `npm run build`
import { execFileSync } from "node:child_process";
import { median } from "./median.ts";

const ROUNDS = 31;
const COMMANDS = {
  "node -e 0": ["-e", "0"],
  "show SPEC": ["dist/cli.js", "show", "6,24,66,86,164,212,386"],
};

function time(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

// The commands take turns, so that other work on the machine affects both alike.
const rounds = Array.from({ length: ROUNDS }, () => Object.values(COMMANDS).map(time));
const medians = Object.keys(COMMANDS).map((_, index) => median(rounds.map((round) => round[index])));
console.table(
  Object.keys(COMMANDS).map((command, index) => ({
    command,
    ms: Math.round(medians[index]),
    ratio: +(medians[index] / medians[0]).toFixed(2),
  })),
);
