// Benchmarks the Hexagons solver on random positions, and prints the table in docs/benchmarks.md.
//
// Usage: npx tsx bench/hexagons.ts [MODE:AxB:POSITIONS:SECONDS[:optimal]...]
import { hexagons } from "../src/puzzles/hexagons/index.ts";
import { measureShortening } from "./shortening.ts";

const sizes = ["4x2:10:10:optimal", "2x3:10:10:optimal", "3x3:10:2", "4x4:3:2", "6x6:2:2", "10x10:2:2", "20x20:1:10"];

await measureShortening(
  hexagons,
  { corners: { corners: true }, "no-corners": { corners: false } },
  ["corners", "no-corners"].flatMap((mode) => sizes.map((size) => `${mode}:${size}`)),
);
