// Trains Masterball's networks, or those that are named, and writes them into the source.
// npx tsx scripts/train-masterball.ts [NAME...]
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { RECIPES, train } from "./masterball/recipes.ts";

const known = RECIPES.map(({ space }) => space.name);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no recipe for ${unknown}. The recipes are ${known.join(", ")}.`);
  process.exit(2);
}

for (const name of names) {
  const file = `src/puzzles/masterball/solver/networks/${name}.ts`;
  const weights = train(RECIPES[known.indexOf(name)]);
  writeFileSync(file, `// Written by scripts/train-masterball.ts.\nexport default ${JSON.stringify(weights)};\n`);
  execFileSync("npx", ["biome", "format", "--write", file], { stdio: "ignore" });
  console.log(`Wrote ${file}`);
}
