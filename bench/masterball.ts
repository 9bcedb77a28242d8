// Benchmarks the Masterball solver on random positions, and prints the table in docs/benchmarks.md.
//
// Usage: npx tsx bench/masterball.ts [MODE:AxB:POSITIONS:SECONDS[:optimal]...]
import { masterball } from "../src/puzzles/masterball/index.ts";
import { measureShortening } from "./shortening.ts";

const others = ["8x3:2:1", "12x2:2:1", "8x6:2:1", "12x5:2:1", "12x30:1:5"];

await measureShortening(masterball, { plain: { orient: false }, orient: { orient: true } }, [
  "plain:8x4:10:3",
  "orient:8x4:10:10",
  ...["plain", "orient"].flatMap((mode) => others.map((size) => `${mode}:${size}`)),
]);
