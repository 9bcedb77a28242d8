// Generates the Sokoban pack "A hundred rooms", which takes about five minutes. It fails if a new level is the same as
// one in a given collection, even mirrored or rotated.
//
// Usage: npx tsx scripts/sokoban-levels.ts [COLLECTION...]
import { readFileSync, writeFileSync } from "node:fs";
import { Budget } from "../src/core/contract/budget.ts";
import { openFile } from "../src/core/files/open.ts";
import type { Point } from "../src/core/util/geometry.ts";
import { pointOf } from "../src/core/util/grid.ts";
import { count, maxBy, range } from "../src/core/util/lists.ts";
import { type Random, seededRandom } from "../src/core/util/random.ts";
import { unwrap } from "../src/core/util/result.ts";
import { annealLevel, type LevelDesign } from "../src/puzzles/sokoban/generator/annealing.ts";
import { gradeOf } from "../src/puzzles/sokoban/generator/grades.ts";
import { identityOf } from "../src/puzzles/sokoban/generator/identity.ts";
import { floorOf, type Room } from "../src/puzzles/sokoban/generator/room.ts";
import type { CandidateLevel } from "../src/puzzles/sokoban/generator/room-evaluator.ts";
import { sokoban } from "../src/puzzles/sokoban/index.ts";
import { warehouseOf } from "../src/puzzles/sokoban/warehouse.ts";

const OUT = "src/puzzles/sokoban/packs/hundred-rooms.ts";
const LEVELS = 100;
const CANDIDATES = 3;
const WORK_PER_CRATE = 220_000;
/** Two rooms that share more of their floor than this feel like the same room. */
const MOST_SIMILARITY = 0.8;
const MOST_UNUSED_SQUARES = 2;
const MOST_MOVES_PER_PUSH = 5;

/** For each fifth of the pack, the numbers of crates to choose from, and the range of the area inside the walls. */
const STAGES = [
  { crates: [2, 2, 2, 3, 3], areas: [20, 36] },
  { crates: [2, 3, 3, 3, 4], areas: [25, 48] },
  { crates: [3, 3, 3, 4, 4, 5], areas: [30, 60] },
  { crates: [3, 4, 4, 4, 5, 5], areas: [35, 72] },
  { crates: [4, 4, 5, 5, 5, 6], areas: [40, 81] },
];

function designFor(place: number, random: Random): LevelDesign {
  const share = place / LEVELS;
  const { crates, areas } = STAGES[Math.floor(share * STAGES.length)];
  const sizes = range(9).flatMap((across) => range(6).map((down) => ({ width: across + 6, height: down + 6 })));
  const fitting = sizes.filter(({ width, height }) => {
    const area = (width - 2) * (height - 2);
    return area >= areas[0] && area <= areas[1] && height <= width + 2 && width <= height + 5;
  });
  return {
    ...random.pick(fitting),
    crates: random.pick(crates),
    difficulty: Math.round(13 + 42 * share + 45 * share * share),
    leastPushes: Math.round(9 + 24 * share),
    isPacked: random.below(4) > 0,
    symmetry: random.pick(["none", "none", "none", "none", "mirror", "mirror", "flip", "turn", "turn"] as const),
  };
}

/** Returns the largest share of floor that two rooms have in common, under any mirroring, rotation and shift. */
function similarity(one: Room, other: Room): number {
  const [fixed, moved] = [one, other].map((room) => floorOf(room).map((cell) => pointOf(room, cell)));
  const shares = range(8).flatMap((way) => {
    const turn = ({ x, y }: Point) => (way & 4 ? { x: y, y: x } : { x, y });
    const points = moved.map(turn).map(({ x, y }) => ({ x: way & 1 ? -x : x, y: way & 2 ? -y : y }));
    const overlaps = new Map<number, number>();
    for (const a of fixed) {
      for (const b of points) {
        const shift = 100 * (a.x - b.x) + a.y - b.y;
        overlaps.set(shift, (overlaps.get(shift) ?? 0) + 1);
      }
    }
    const common = Math.max(...overlaps.values());
    return common / (fixed.length + moved.length - common);
  });
  return Math.max(...shares);
}

function isGood(level: CandidateLevel, design: LevelDesign, earlier: readonly CandidateLevel[]): boolean {
  return (
    gradeOf(level) !== undefined &&
    Math.abs(level.difficulty - design.difficulty) <= 1 + design.difficulty / 10 &&
    level.unusedSquares <= MOST_UNUSED_SQUARES &&
    level.solution.length <= MOST_MOVES_PER_PUSH * level.pushes &&
    count(level.rows.join(""), (mark) => mark === "*") <= design.crates / 3 &&
    earlier.every(({ room }) => similarity(room, level.room) <= MOST_SIMILARITY)
  );
}

/**
 * Returns the best of a few candidates for one design. If the first two are not good enough, it tries another design.
 */
function levelFor(place: number, earlier: readonly CandidateLevel[]): CandidateLevel {
  const random = seededRandom(`a hundred rooms ${place}`);
  for (;;) {
    const design = designFor(place, random);
    const good: CandidateLevel[] = [];
    for (let attempt = 0; attempt < CANDIDATES && (attempt < 2 || good.length > 0); attempt++) {
      const level = annealLevel(design, WORK_PER_CRATE * design.crates, random, new Budget());
      if (level && isGood(level, design, earlier)) good.push(level);
    }
    if (good.length > 0) return maxBy(good, ({ score }) => score);
  }
}

const identity = ({ rows }: { rows: readonly string[] }) => identityOf(warehouseOf(rows));
const known = process.argv
  .slice(2)
  .flatMap((file) => unwrap(openFile([sokoban], readFileSync(file), file)).entries)
  .flatMap((entry) => (entry.ok ? [identity(entry.value.level)] : []));

const levels: CandidateLevel[] = [];
for (const place of range(LEVELS)) {
  const level = levelFor(place, levels);
  if (known.includes(identity(level))) throw new Error(`this level is known already:\n${level.rows.join("\n")}`);
  levels.push(level);
  console.log(`${place + 1}: difficulty ${level.difficulty}, ${level.pushes} pushes, ${level.parkings} parkings`);
}

const lines = levels.sort((a, b) => a.difficulty - b.difficulty).map(({ rows }) => rows.join("|"));
writeFileSync(
  OUT,
  `// The levels of the pack "A hundred rooms". This file is generated by scripts/sokoban-levels.ts.\n// Each line is one level, with | between its rows. The easiest level comes first.\nexport const HUNDRED_ROOMS = \`\n${lines.join("\n")}\`;\n`,
);
console.log(`Wrote ${OUT}; none is the twin of any of ${known.length} other levels.`);
