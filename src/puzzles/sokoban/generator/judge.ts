// What makes a level worth playing. The weights were set from contact sheets of what they bred.
import type { Budget } from "../../../core/budget.ts";
import { count, range } from "../../../core/lists.ts";
import { type Push, stepsOf } from "../routes.ts";
import { directionOf, warehouseOf } from "../warehouse.ts";
import { Atlas } from "./atlas.ts";
import { type Room, rowsOfRoom, stepsIn } from "./room.ts";
import { Survey } from "./survey.ts";

export interface Aim {
  readonly crates: number;
  readonly difficulty: number;
  readonly leastPushes: number;
  /** Whether the goals should lie together. */
  readonly isPacked: boolean;
}

/** A room with its best start. */
export interface Candidate {
  readonly room: Room;
  readonly rows: readonly string[];
  /** One with the fewest pushes. */
  readonly solution: readonly string[];
  readonly pushes: number;
  readonly parkings: number;
  readonly difficulty: number;
  /** The crates that the solution never moves. */
  readonly idleCrates: number;
  /** The squares that it never uses. */
  readonly untrodden: number;
  readonly merit: number;
}

/** In points of difficulty by which a level misses its aim, each for one of what it names. */
const MERITS = {
  parking: 0.8,
  push: -0.08,
  missingPush: -2,
  step: -0.07,
  floor: -0.3,
  untroddenFloor: -0.8,
  /** Floor with walls on both sides. */
  passage: -0.25,
  /** Floor with floor all round it. */
  openFloor: -0.5,
  placedCrate: -1.5,
  idleCrate: -12,
  /** Under the worker. */
  hiddenGoal: -1,
  adjoiningGoal: 2,
};

/** Hand-made levels of four or five crates seldom have more positions that can be won. */
const POSITIONS_PER_CRATE = 2500;

/** Measured, in microseconds. */
const WORK = { room: 100, position: 0.7, push: 8 };

export class Judge {
  readonly #aim: Aim;
  readonly #atlas: Atlas;
  readonly #survey: Survey;

  constructor(aim: Aim) {
    this.#aim = aim;
    this.#atlas = new Atlas(POSITIONS_PER_CRATE * aim.crates, aim.crates);
    this.#survey = new Survey(this.#atlas);
  }

  /** Nothing for a room that cannot reach the least merit, or that has too many positions to measure exactly. */
  assess(room: Room, leastMerit: number, budget: Budget): Candidate | undefined {
    const [atlas, survey] = [this.#atlas, this.#survey];
    const fits = atlas.chart(room);
    budget.spend(WORK.room + WORK.position * atlas.size);
    if (!fits || atlas.pushes[atlas.size - 1] === 0) return undefined;
    survey.take();
    const [start, meritOfStart] = this.#bestStart();
    const meritSoFar = meritOfStart + this.#meritOfShape(room);
    if (meritSoFar < leastMerit) return undefined;

    const pushes = atlas.pushes[start];
    budget.spend(WORK.push * pushes);
    const { rows, solution, untrodden, idleCrates } = this.#playOut(room, start);
    const merit =
      meritSoFar +
      MERITS.step * solution.length +
      MERITS.untroddenFloor * untrodden +
      MERITS.idleCrate * idleCrates +
      MERITS.hiddenGoal * count(rows, (row) => row.includes("+"));
    if (merit < leastMerit) return undefined;
    const [parkings, difficulty] = [survey.parkings(start), Math.round(survey.difficulty(start))];
    return { room, rows, solution, pushes, parkings, difficulty, idleCrates, untrodden, merit };
  }

  #bestStart(): [position: number, merit: number] {
    const [atlas, survey, aim] = [this.#atlas, this.#survey, this.#aim];
    const crates = new Uint8Array(aim.crates);
    let [start, best] = [0, Number.NEGATIVE_INFINITY];
    for (let position = atlas.size - 1; atlas.pushes[position] > 0; position--) {
      const pushes = atlas.pushes[position];
      let merit =
        MERITS.parking * survey.parkings(position) +
        MERITS.push * pushes +
        MERITS.missingPush * Math.max(0, aim.leastPushes - pushes) -
        Math.abs(survey.difficulty(position) - aim.difficulty);
      if (merit <= best) continue;
      atlas.listCrates(position, crates);
      merit += MERITS.placedCrate * count(crates, (square) => survey.isGoal(square));
      if (merit > best) [start, best] = [position, merit];
    }
    return [start, best];
  }

  #meritOfShape(room: Room): number {
    const { floor, goals, width } = room;
    const { cells } = this.#atlas;
    const isWalled = (cell: number, step: number) => !floor[cell - step] && !floor[cell + step];
    const isOpen = (cell: number, step: number) => floor[cell - step] && floor[cell + step];
    const isJoined = (goal: number) => stepsIn(room).some((step) => goals.includes(goal + step));
    return (
      MERITS.floor * cells.length +
      MERITS.passage * count(cells, (cell) => isWalled(cell, 1) || isWalled(cell, width)) +
      MERITS.openFloor * count(cells, (cell) => [1, width - 1, width, width + 1].every((step) => isOpen(cell, step))) +
      (this.#aim.isPacked ? MERITS.adjoiningGoal * count(goals, isJoined) : 0)
    );
  }

  /** The level that starts in a position, and what its solution makes use of. */
  #playOut(room: Room, start: number) {
    const atlas = this.#atlas;
    const { cells } = atlas;
    const steps = stepsIn(room);
    const crates = cells.filter((_, square) => atlas.hasCrate(start, square));
    const [idle, trodden] = [new Set(crates), new Set(room.goals)];
    let last: Push | undefined;
    for (let position = start; atlas.pushes[position] > 0; position = atlas.foundFrom[position]) {
      const push = atlas.pushUndoing(atlas.foundBy[position]);
      last = { to: cells[atlas.beside[push]], direction: push & 3, before: last };
      idle.delete(cells[push >> 2]);
    }
    const reach = range(cells.length).filter((square) => atlas.reaches(start, square));
    const bare = reach.filter((square) => !this.#survey.isGoal(square));
    let worker = cells[bare[bare.length >> 1] ?? reach[0]];
    const rows = rowsOfRoom(room, crates, worker);
    const solution = last ? stepsOf(warehouseOf(rows), last) : [];
    for (const move of solution) {
      worker += steps[directionOf(move)];
      trodden.add(worker);
    }
    return { rows, solution, untrodden: cells.length - trodden.size, idleCrates: idle.size };
  }
}
