// Scores a room for the generator. It lists every position that can be won, picks the best one as the start, and scores
// the resulting level by its difficulty, its shape and its solution. The weights were set by looking at sheets of
// pictures of the levels that they produced.
import type { Budget } from "../../../core/contract/budget.ts";
import { count, range } from "../../../core/util/lists.ts";
import { movesOfPushChain, type PushChain } from "../routes.ts";
import { directionOf, warehouseOf } from "../warehouse.ts";
import { DifficultyModel } from "./difficulty-model.ts";
import { RetrogradeTable } from "./retrograde-table.ts";
import { type Room, rowsOfRoom, stepsIn } from "./room.ts";

/** The properties that the score rewards a level for having. */
export interface LevelTargets {
  readonly crates: number;
  readonly difficulty: number;
  readonly leastPushes: number;
  /** Whether the goals should lie together. */
  readonly isPacked: boolean;
}

/** A level made from a room and its best starting position. */
export interface CandidateLevel {
  readonly room: Room;
  readonly rows: readonly string[];
  /** A solution with the fewest pushes. */
  readonly solution: readonly string[];
  readonly pushes: number;
  readonly parkings: number;
  readonly difficulty: number;
  /** The number of crates that the solution never moves. */
  readonly idleCrates: number;
  /** The number of floor squares that the solution never uses. */
  readonly unusedSquares: number;
  readonly score: number;
}

/** What one of each thing adds to the score. For comparison, missing the target difficulty by one point costs 1. */
const SCORE_WEIGHTS = {
  parking: 0.8,
  push: -0.08,
  missingPush: -2,
  step: -0.07,
  floor: -0.3,
  unusedFloor: -0.8,
  /** A floor square with walls on two opposite sides. */
  passage: -0.25,
  /** A floor square with floor on all eight sides. */
  openFloor: -0.5,
  placedCrate: -1.5,
  idleCrate: -12,
  /** A goal that the worker starts on. */
  hiddenGoal: -1,
  adjoiningGoal: 2,
};

/** Hand-made levels of four or five crates seldom have more positions that can be won. */
const POSITIONS_PER_CRATE = 2500;

/** The work per room, per position and per push of the solution, as measured in microseconds. */
const WORK = { room: 100, position: 0.7, push: 8 };

export class RoomEvaluator {
  readonly #targets: LevelTargets;
  readonly #table: RetrogradeTable;
  readonly #model: DifficultyModel;

  constructor(targets: LevelTargets) {
    this.#targets = targets;
    this.#table = new RetrogradeTable(POSITIONS_PER_CRATE * targets.crates, targets.crates);
    this.#model = new DifficultyModel(this.#table);
  }

  /**
   * Returns the room's best level. Returns undefined if it scores below `leastScore` or has too many positions to list.
   */
  evaluate(room: Room, leastScore: number, budget: Budget): CandidateLevel | undefined {
    const [table, model] = [this.#table, this.#model];
    const fits = table.build(room);
    budget.spend(WORK.room + WORK.position * table.size);
    if (!fits || table.pushes[table.size - 1] === 0) return undefined;
    model.compute();
    const [start, scoreOfStart] = this.#bestStart();
    const scoreSoFar = scoreOfStart + this.#scoreOfShape(room);
    if (scoreSoFar < leastScore) return undefined;

    const pushes = table.pushes[start];
    budget.spend(WORK.push * pushes);
    const { rows, solution, unusedSquares, idleCrates } = this.#buildLevel(room, start);
    const score =
      scoreSoFar +
      SCORE_WEIGHTS.step * solution.length +
      SCORE_WEIGHTS.unusedFloor * unusedSquares +
      SCORE_WEIGHTS.idleCrate * idleCrates +
      SCORE_WEIGHTS.hiddenGoal * count(rows, (row) => row.includes("+"));
    if (score < leastScore) return undefined;
    const [parkings, difficulty] = [model.parkings(start), Math.round(model.difficulty(start))];
    return { room, rows, solution, pushes, parkings, difficulty, idleCrates, unusedSquares, score };
  }

  #bestStart(): [position: number, score: number] {
    const [table, model, targets] = [this.#table, this.#model, this.#targets];
    const crates = new Uint8Array(targets.crates);
    let [start, best] = [0, Number.NEGATIVE_INFINITY];
    for (let position = table.size - 1; table.pushes[position] > 0; position--) {
      const pushes = table.pushes[position];
      let score =
        SCORE_WEIGHTS.parking * model.parkings(position) +
        SCORE_WEIGHTS.push * pushes +
        SCORE_WEIGHTS.missingPush * Math.max(0, targets.leastPushes - pushes) -
        Math.abs(model.difficulty(position) - targets.difficulty);
      if (score <= best) continue;
      table.listCrates(position, crates);
      score += SCORE_WEIGHTS.placedCrate * count(crates, (square) => model.isGoal(square));
      if (score > best) [start, best] = [position, score];
    }
    return [start, best];
  }

  #scoreOfShape(room: Room): number {
    const { floor, goals, width } = room;
    const { cells } = this.#table;
    const isWalled = (cell: number, step: number) => !floor[cell - step] && !floor[cell + step];
    const isOpen = (cell: number, step: number) => floor[cell - step] && floor[cell + step];
    const isJoined = (goal: number) => stepsIn(room).some((step) => goals.includes(goal + step));
    return (
      SCORE_WEIGHTS.floor * cells.length +
      SCORE_WEIGHTS.passage * count(cells, (cell) => isWalled(cell, 1) || isWalled(cell, width)) +
      SCORE_WEIGHTS.openFloor *
        count(cells, (cell) => [1, width - 1, width, width + 1].every((step) => isOpen(cell, step))) +
      (this.#targets.isPacked ? SCORE_WEIGHTS.adjoiningGoal * count(goals, isJoined) : 0)
    );
  }

  /** Builds the level that starts in a position, with its solution and the counts of what that solution never uses. */
  #buildLevel(room: Room, start: number) {
    const table = this.#table;
    const { cells } = table;
    const steps = stepsIn(room);
    const crates = cells.filter((_, square) => table.hasCrate(start, square));
    const [idle, used] = [new Set(crates), new Set(room.goals)];
    let last: PushChain | undefined;
    for (let position = start; table.pushes[position] > 0; position = table.foundFrom[position]) {
      const push = table.pushUndoing(table.foundBy[position]);
      last = { to: cells[table.beside[push]], direction: push & 3, before: last };
      idle.delete(cells[push >> 2]);
    }
    const reach = range(cells.length).filter((square) => table.reaches(start, square));
    const bare = reach.filter((square) => !this.#model.isGoal(square));
    let worker = cells[bare[bare.length >> 1] ?? reach[0]];
    const rows = rowsOfRoom(room, crates, worker);
    const solution = last ? movesOfPushChain(warehouseOf(rows), last) : [];
    for (const move of solution) {
      worker += steps[directionOf(move)];
      used.add(worker);
    }
    return { rows, solution, unusedSquares: cells.length - used.size, idleCrates: idle.size };
  }
}
