import type { Budget } from "../../../core/budget.ts";
import { GRADES, type Grade, grade } from "../../../core/menu.ts";
import { refuse } from "../../../core/problem.ts";
import { type Random, seededRandom } from "../../../core/random.ts";
import type { Values } from "../../../core/settings.ts";
import type { Generated } from "../../../core/skills.ts";
import type { SokobanLevel } from "../level.ts";
import { crates, height, width } from "../menu.ts";
import { warehouseOf } from "../warehouse.ts";
import { breed, type Design } from "./breed.ts";
import { gradeOf, THRESHOLDS } from "./grades.ts";
import { identityOf } from "./identity.ts";
import type { Candidate } from "./judge.ts";
import type { Symmetry } from "./room.ts";

/** The difficulty that is aimed at lies between these, clear of the next grade's. */
const AIMS: Readonly<Record<Grade, readonly [number, number]>> = { easy: [15, 23], medium: [29, 41], hard: [50, 70] };

const SYMMETRIES: readonly Symmetry[] = ["none", "none", "none", "none", "mirror", "mirror", "flip", "turn"];

const ATTEMPTS = 6;
/** For one attempt, for each crate and each square within the walls. */
const WORK = 3500;
const MOST_WORK = 1_500_000;

type Order = Pick<Design, "width" | "height" | "crates">;

const areaOf = ({ width, height }: Order): number => (width - 2) * (height - 2);

function designFor(order: Order, wanted: Grade, isFirst: boolean, random: Random): Design {
  const [least, most] = AIMS[wanted];
  // A style narrows the choice of rooms, so it is given up once an attempt has failed.
  return {
    ...order,
    difficulty: least + random.below(most - least + 1),
    leastPushes: THRESHOLDS[wanted].pushes + 2,
    isPacked: isFirst && random.below(3) > 0,
    symmetry: isFirst ? random.pick(SYMMETRIES) : "none",
  };
}

function present({ rows, solution, pushes, parkings, difficulty }: Candidate, grade: Grade): Generated<SokobanLevel> {
  return {
    level: { rows },
    grade,
    solution,
    figures: [
      { key: "difficulty", label: "Difficulty", value: difficulty },
      { key: "pushes", label: "Fewest pushes", value: pushes },
      { key: "parkings", label: "Parkings", value: parkings },
    ],
    identity: identityOf(warehouseOf(rows)),
  };
}

export function generator(values: Values, seed: string, budget: Budget): Generated<SokobanLevel> {
  const order = { width: width.of(values), height: height.of(values), crates: crates.of(values) };
  const asked = grade.of(values);
  const described = `${order.width}x${order.height} with ${order.crates} crates`;
  if (areaOf(order) < 2 * order.crates + 8) refuse(`a level of ${described} has no room to push them about`);
  const random = seededRandom(seed);
  const wanted = asked === "any" ? random.pick(GRADES) : asked;
  const work = Math.min(MOST_WORK, WORK * order.crates * areaOf(order));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const candidate = breed(designFor(order, wanted, attempt === 0, random), work, random, budget);
    // What was bred in part of the work is not the seed's level.
    if (budget.isSpent) refuse("time ran out before a level was made");
    const earned = candidate && gradeOf(candidate);
    if (earned && (earned === asked || asked === "any")) return present(candidate, earned);
    budget.tell(`trying room ${attempt + 2}`);
  }
  const remedy = asked === "easy" && areaOf(order) > 40 ? "a smaller size or fewer crates" : "a larger size";
  return refuse(`no ${asked === "any" ? "" : `${asked} `}level of ${described} was found; try ${remedy}`);
}
