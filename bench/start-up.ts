// The time of a whole small command, beside a Node that does nothing.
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

// Taking turns spreads the machine's noise over both.
const rounds = Array.from({ length: ROUNDS }, () => Object.values(COMMANDS).map(time));
const medians = Object.keys(COMMANDS).map((_, index) => median(rounds.map((round) => round[index])));
console.table(
  Object.keys(COMMANDS).map((command, index) => ({
    command,
    ms: Math.round(medians[index]),
    ratio: +(medians[index] / medians[0]).toFixed(2),
  })),
);
