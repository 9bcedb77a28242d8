// Sokoban's level generator. It turns the settings and a seed into a design, and searches for a level by simulated
// annealing. If the level does not earn the requested grade, it tries again a few times. It is limited by work and not
// by time, so a seed always gives the same level. `quick.ts` makes the levels that this search cannot.
import type { Budget } from "../../../core/contract/budget.ts";
import { GRADES, type Grade, grade } from "../../../core/contract/menu.ts";
import type { Values } from "../../../core/contract/settings.ts";
import type { Generated } from "../../../core/contract/skills.ts";
import { type Random, seededRandom } from "../../../core/util/random.ts";
import { throwInputError } from "../../../core/util/result.ts";
import type { SokobanLevel } from "../level.ts";
import { crates, height, quick, width } from "../menu.ts";
import { warehouseOf } from "../warehouse.ts";
import { annealLevel, type LevelDesign } from "./annealing.ts";
import { GRADE_THRESHOLDS, gradeOf } from "./grades.ts";
import { identityOf } from "./identity.ts";
import { quickGenerator } from "./quick.ts";
import type { RoomSymmetry } from "./room.ts";
import type { CandidateLevel } from "./room-evaluator.ts";

/** The target difficulty of each grade is drawn from this range, which keeps a distance from the other grades. */
const TARGET_DIFFICULTIES: Readonly<Record<Grade, readonly [number, number]>> = {
  easy: [15, 23],
  medium: [29, 41],
  hard: [50, 70],
};

const SYMMETRIES: readonly RoomSymmetry[] = ["none", "none", "none", "none", "mirror", "mirror", "flip", "turn"];

/** One crate never has to be parked, so it earns no grade. More than six have too many positions to list. */
const SEARCHED_CRATES = { least: 2, most: 6 };

const ATTEMPTS = 6;
/** The work of one attempt is this number, times the crates, times the squares inside the walls. */
const WORK = 3500;
const MOST_WORK = 1_500_000;

type LevelRequest = Pick<LevelDesign, "width" | "height" | "crates">;

const areaOf = ({ width, height }: LevelRequest): number => (width - 2) * (height - 2);

function designFor(request: LevelRequest, wanted: Grade, isFirst: boolean, random: Random): LevelDesign {
  const [least, most] = TARGET_DIFFICULTIES[wanted];
  // Symmetry and packed goals narrow the choice of rooms, so only the first attempt asks for them.
  return {
    ...request,
    difficulty: least + random.below(most - least + 1),
    leastPushes: GRADE_THRESHOLDS[wanted].pushes + 2,
    isPacked: isFirst && random.below(3) > 0,
    symmetry: isFirst ? random.pick(SYMMETRIES) : "none",
  };
}

function toGenerated(
  { rows, solution, pushes, parkings, difficulty }: CandidateLevel,
  grade: Grade,
): Generated<SokobanLevel> {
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
  const request = { width: width.of(values), height: height.of(values), crates: crates.of(values) };
  const asked = grade.of(values);
  const described = `${request.width}x${request.height} with ${request.crates} crates`;
  if (quick.of(values) || request.crates < SEARCHED_CRATES.least || request.crates > SEARCHED_CRATES.most)
    return quickGenerator(values, seed);
  if (areaOf(request) < 2 * request.crates + 8) {
    if (asked === "any") return quickGenerator(values, seed);
    throwInputError(`no ${asked} level of ${described} has room to push them about; try a larger size`);
  }
  const random = seededRandom(seed);
  const wanted = asked === "any" ? random.pick(GRADES) : asked;
  const work = Math.min(MOST_WORK, WORK * request.crates * areaOf(request));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const candidate = annealLevel(designFor(request, wanted, attempt === 0, random), work, random, budget);
    // An interrupted attempt could give a different level for the same seed, so its result is not used.
    if (budget.isSpent) throwInputError("time ran out before a level was made");
    const earned = candidate && gradeOf(candidate);
    if (earned && (earned === asked || asked === "any")) return toGenerated(candidate, earned);
    budget.reportProgress(`trying room ${attempt + 2}`);
  }
  if (asked === "any") return quickGenerator(values, seed);
  const remedy = asked === "easy" && areaOf(request) > 40 ? "a smaller size or fewer crates" : "a larger size";
  return throwInputError(`no ${asked} level of ${described} was found; try ${remedy}`);
}
