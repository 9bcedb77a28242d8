// Trains Masterball's networks, or those that are named, and writes them into the source. The same recipe always
// gives the same bytes.    npx tsx scripts/train-masterball.ts [NAME...]
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { seededRandom } from "../src/core/random.ts";
import { ballModel, bandModel, type Model } from "../src/puzzles/masterball/solver/model.ts";
import { Network } from "../src/puzzles/masterball/solver/network.ts";
import { Learner } from "./masterball/learner.ts";
import { Walks } from "./masterball/walks.ts";

interface Recipe {
  readonly model: Model;
  /** The longest walk: a little more than a random position needs. */
  readonly longest: number;
  /** Units in each layer. */
  readonly units: readonly [number, number];
  /** Of examples. */
  readonly millions: number;
  readonly decoy?: Int32Array;
}

const orient = (wedges: number, rings: number) => ({ model: ballModel({ wedges, rings, orient: true }) });
const plain = (wedges: number, rings: number) => ({ model: ballModel({ wedges, rings, orient: false }) });

/** A band that is in order but upside down is as far from its goal as any. */
function band(wedges: number) {
  const model = bandModel(wedges);
  return { model, decoy: model.home.reverse() };
}

const RECIPES: readonly Recipe[] = [
  { ...orient(8, 4), longest: 36, units: [96, 32], millions: 100 },
  { ...plain(8, 4), longest: 24, units: [96, 32], millions: 25 },
  { ...band(6), longest: 14, units: [32, 16], millions: 2 },
  { ...band(8), longest: 22, units: [32, 16], millions: 6 },
  { ...band(10), longest: 30, units: [64, 16], millions: 10 },
  { ...band(12), longest: 40, units: [64, 16], millions: 16 },
  { ...orient(8, 2), longest: 22, units: [32, 16], millions: 4 },
  { ...orient(10, 2), longest: 28, units: [32, 16], millions: 8 },
  { ...orient(12, 2), longest: 36, units: [64, 16], millions: 12 },
  { ...plain(10, 2), longest: 16, units: [32, 16], millions: 3 },
  { ...plain(12, 2), longest: 20, units: [32, 16], millions: 6 },
  { ...orient(6, 3), longest: 22, units: [32, 16], millions: 4 },
  { ...orient(6, 4), longest: 26, units: [32, 16], millions: 8 },
  { ...plain(6, 4), longest: 18, units: [32, 16], millions: 4 },
  { ...orient(8, 3), longest: 28, units: [32, 16], millions: 8 },
  { ...plain(8, 3), longest: 18, units: [32, 16], millions: 4 },
];

/** The best first rate for three million examples was near 0.02. It falls evenly to nothing. */
const firstRate = (millions: number): number => 0.04 / Math.sqrt(millions);
const TRIALS = 200_000;

function train({ model, longest, units, millions, decoy }: Recipe): void {
  const random = seededRandom(model.name);
  const learner = new Learner(model, ...units, random);
  const walks = new Walks(model, longest, random, decoy);
  // Lengths are learnt on a scale of 0 to 3, which suits the size of the first weights.
  const scale = longest / 3;
  const examples = millions * 1e6;
  for (let example = 0; example < examples; example++) {
    walks.next();
    learner.learn(walks.state, walks.length / scale, firstRate(millions) * (1 - example / examples));
  }

  const weights = learner.weights(scale);
  const network = new Network(model, weights);
  let squares = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    walks.next();
    squares += (network.estimate(walks.state) - walks.length) ** 2;
  }
  const file = `src/puzzles/masterball/solver/networks/${model.name}.ts`;
  writeFileSync(file, `// Written by scripts/train-masterball.ts.\nexport default ${JSON.stringify(weights)};\n`);
  execFileSync("npx", ["biome", "format", "--write", file]);
  console.log(`${model.name}: off by ${Math.sqrt(squares / TRIALS).toFixed(3)} moves on fresh walks`);
}

const names = process.argv.slice(2);
for (const recipe of RECIPES) if (names.length === 0 || names.includes(recipe.model.name)) train(recipe);
