// Generates the levels of Flow's five packs with features, and writes them to src/puzzles/flow/packs/feature-levels.ts.
// Progress is stored by a level's position, so if a changed generator makes other levels, keep the released ones.
//
// Usage: npx tsx scripts/flow-feature-levels.ts
import { writeFileSync } from "node:fs";
import { generate } from "../src/core/tasks/tasks.ts";
import { unwrap } from "../src/core/util/result.ts";
import { flow } from "../src/puzzles/flow/index.ts";
import { FEATURE_PACKS } from "../src/puzzles/flow/packs/feature-packs.ts";

const FILE = new URL("../src/puzzles/flow/packs/feature-levels.ts", import.meta.url);
const HEADER = `// The levels of Flow's five packs with features, as one level's JSON on each line. scripts/flow-feature-levels.ts
// generated this file. Progress is stored by a level's position in its pack, so do not change the levels or their order.
`;

/** The side length of each size of board, with the grades of its levels in order. There are 30 levels in all. */
const PLAN = [
  [5, "easy easy easy"],
  [6, "easy easy easy medium"],
  [7, "easy easy medium medium"],
  [8, "easy medium medium hard"],
  [9, "medium medium medium hard"],
  [10, "medium medium hard hard"],
  [11, "medium hard hard hard"],
  [12, "hard hard hard"],
] as const;

let text = "";
for (const { id, values } of FEATURE_PACKS) {
  const lines = new Map<string, string>();
  for (const [side, grades] of PLAN) {
    let seed = 0;
    for (const grade of grades.split(" ")) {
      for (const before = lines.size; lines.size === before; ) {
        const settings = { ...values, width: side, height: side, grade };
        const { level, identity } = unwrap(await generate(flow, settings, `${id}/${side}/${seed++}`));
        const key = identity ?? JSON.stringify(level);
        if (!lines.has(key)) lines.set(key, JSON.stringify(level));
      }
    }
  }
  text += `  ${id}: \`${[...lines.values()].join("\n")}\`,\n`;
}
writeFileSync(FILE, `${HEADER}export const FEATURE_LEVELS: Readonly<Record<string, string>> = {\n${text}};\n`);
