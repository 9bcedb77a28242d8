// Generates the 300 levels of Flow's packs, and writes them to src/puzzles/flow/packs/levels.ts. Progress is stored by
// a level's position, so if a changed generator makes other levels, keep the released ones.
//
// Usage: npx tsx scripts/flow-levels.ts
import { writeFileSync } from "node:fs";
import { GRADES } from "../src/core/contract/menu.ts";
import { generate } from "../src/core/tasks/tasks.ts";
import { unwrap } from "../src/core/util/result.ts";
import { spec } from "../src/puzzles/flow/formats/spec.ts";
import { TECHNIQUES } from "../src/puzzles/flow/generator/grade.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { GENERATED_PACKS, PACK_LENGTH } from "../src/puzzles/flow/packs/index.ts";

const FILE = new URL("../src/puzzles/flow/packs/levels.ts", import.meta.url);
const HEADER = `// The 300 levels of Flow's packs, as one flowfree spec on each line. scripts/flow-levels.ts generated this file.
// Progress is stored by a level's position in its pack, so do not change the levels or their order.
`;

/** Returns the fractions of easy and of hard levels for boards of that side length. */
const shares = (side: number) => ({ easy: Math.max(0, (12 - side) / 11), hard: Math.max(0, (side - 5) / 12) });

/** Generates `count` different square levels, and returns them with the easiest first. */
async function levelsOf(side: number, count: number) {
  const [easy, hard] = [shares(side).easy, shares(side).hard].map((share) => Math.round(share * count));
  const made = new Map();
  for (let seed = 0; made.size < count; seed++) {
    const grade = GRADES[made.size < easy ? 0 : made.size < count - hard ? 1 : 2];
    const one = unwrap(await generate(flow, { width: side, height: side, grade }, `levels/${side}/${seed}`));
    made.set(one.identity, one);
  }
  const difficulty = ({ level, figures: [technique, cells] }) =>
    1e6 * TECHNIQUES.findIndex(({ name }) => name === technique.value) + 100 * cells.value - level.pairs.length;
  return [...made.values()].sort((one, other) => difficulty(one) - difficulty(other));
}

const games = [];
for (const [, ...sides] of GENERATED_PACKS) {
  for (const side of sides) games.push(...(await levelsOf(side, PACK_LENGTH / sides.length)));
}
const text = spec.write({ games }, []);
writeFileSync(FILE, `${HEADER}export const LEVELS: string = \`${text}\`;\n`);
