// A bidirectional greedy best-first search by single pushes and pulls, for crowded floors.
//
// On such a floor most moves are forced or useless, and no heuristic sees far ahead, so what counts is how many
// positions are visited. This search therefore uses only the cheapest deadlock tests, and stores its positions in a
// compact table of its own. It is complete: if either direction runs out of positions, the level has no solution.
import { ABSENT, StateTable } from "../../../../search/state-table.ts";
import { FreezeDetector } from "../../deadlocks/freeze.ts";
import { MatchingDetector } from "../../deadlocks/matching.ts";
import { Corrals } from "../board/corrals.ts";
import type { Floor } from "../board/floor.ts";
import { PULL, PUSH, pushTo } from "../board/hauls.ts";
import { SokobanPosition } from "../board/position.ts";
import type { ResumableSearch, SearchContext } from "../context.ts";
import { PiCorralPruner } from "../pi-corral.ts";
import { NO_PARENT, SearchTree } from "./tree.ts";

/** A corral counts as this many moves. Keeping the floor in one piece guides the search better than distance does. */
const CORRAL_COST = 7;
/** The matching of a root starts in any order, so each of its crates is offered a swap this many times. */
const FIRST_MATCHING_ROUNDS = 4;
const EXPANSIONS_PER_YIELD = 32;

/** A square has to fit in a byte. */
export const fitsBidirectionalSearch = ({ size }: Floor): boolean => size <= 256;

class BidirectionalSearch {
  readonly forward: SearchTree;
  readonly backward: SearchTree;
  readonly #context: SearchContext;
  readonly #position: SokobanPosition;
  readonly #corrals: Corrals;
  readonly #pruner: PiCorralPruner;
  readonly #freeze: FreezeDetector;
  readonly #matching: MatchingDetector;
  /** Maps a position's hash to twice its node, plus 1 if the node is in the backward tree. */
  readonly #nodes = new StateTable();
  readonly #moves: Int32Array;

  constructor(context: SearchContext) {
    const { floor, budget } = context;
    this.#context = context;
    this.#position = new SokobanPosition(floor);
    this.#corrals = new Corrals(this.#position);
    this.#pruner = new PiCorralPruner(this.#position, this.#corrals);
    this.#freeze = new FreezeDetector(floor);
    this.#matching = new MatchingDetector(floor, budget);
    this.#moves = new Int32Array(4 * floor.crates.length);
    this.forward = new SearchTree(context, PUSH);
    this.backward = new SearchTree(context, PULL);
    for (const tree of [this.forward, this.backward]) {
      const { crates, workers } = context.levelEnd(tree.mode);
      const ordered = Uint8Array.from(crates);
      for (let turn = 0; turn < FIRST_MATCHING_ROUNDS * ordered.length; turn++)
        tree.matching.improve(ordered, 0, turn % ordered.length);
      this.#position.load(ordered);
      for (const worker of workers) {
        this.#position.placeWorker(worker);
        this.#visit(tree, NO_PARENT, worker, 0);
      }
    }
  }

  get bytes(): number {
    return this.#nodes.bytes + this.#matching.bytes + this.forward.bytes + this.backward.bytes;
  }

  /** Takes the best node of a tree, and visits every position that one move leads to from there. */
  expandBest(tree: SearchTree): void {
    const position = this.#position;
    const { floor, count } = position;
    const { mode } = tree;
    const node = tree.queue.pop();
    const isRoot = tree.parents[node] === NO_PARENT;
    const last = tree.stances[node];
    position.load(tree.crates, node * count, (node + 1) * count);
    const mayBlockGoals = mode === PUSH && !isRoot && this.#freeze.isFrozen(position.blocked, last >> 2);
    if (mayBlockGoals && !this.#matching.deadSquaresIn(position)) return;
    position.placeWorker(isRoot ? last : floor.next[last]);
    const moveCount = this.#listMoves(tree);
    for (let index = 0; index < moveCount; index++) {
      const stance = this.#moves[index];
      const from = floor.next[stance ^ mode ^ 2];
      position.applyHaul(from, stance);
      this.#visit(tree, node, stance, position.slotOf(stance >> 2));
      position.move(stance >> 2, from);
    }
    this.#context.budget.spend((2 + moveCount) * (0.25 + (count + floor.layout.length) / 80));
  }

  /** Writes the stance after each possible move to `#moves`, and returns their number. */
  #listMoves({ mode, barred }: SearchTree): number {
    const position = this.#position;
    if (mode === PUSH) {
      this.#corrals.find();
      this.#pruner.find();
    }
    const crates = mode === PUSH ? this.#pruner.crates : position.crates;
    const count = mode === PUSH ? this.#pruner.count : position.count;
    let moveCount = 0;
    for (let slot = 0; slot < count; slot++) {
      for (let side = 0; side < 4; side++) {
        const stance = position.stanceAfter(crates[slot], side, mode, barred);
        if (stance < 0 || (mode === PUSH && this.#freeze.isDeadlockAfter(position.blocked, crates[slot], stance >> 2)))
          continue;
        this.#moves[moveCount++] = stance;
      }
    }
    return moveCount;
  }

  /** Adds the current position to a tree if it is new there. If the other tree has it, the level is solved. */
  #visit(tree: SearchTree, parent: number, stance: number, movedSlot: number): void {
    const position = this.#position;
    const treeBit = tree === this.backward ? 1 : 0;
    const known = this.#nodes.setIfAbsent(position.high, position.low, 2 * tree.size + treeBit);
    if (known !== ABSENT && (known & 1) === treeBit) return;
    const node = tree.append(position, parent, stance);
    if (known !== ABSENT) {
      this.#recordSolution(treeBit ? known >> 1 : node, treeBit ? node : known >> 1);
      return;
    }
    const start = node * position.count;
    tree.matching.improve(tree.crates, start, movedSlot);
    tree.queue.push(node, tree.matching.cost(tree.crates, start) + CORRAL_COST * position.countCorrals());
  }

  #recordSolution(forwardNode: number, backwardNode: number): void {
    const { floor, transpositions } = this.#context;
    const pushes = this.forward.pathTo(forwardNode).map((stance) => pushTo(floor, stance));
    transpositions.solution = pushes.reverse().concat(this.backward.pathTo(backwardNode).map((stance) => stance ^ 2));
  }
}

/** Searches from both ends of the level until the two meet. The floor must pass `fitsBidirectionalSearch`. */
export function* searchFromBothEnds(context: SearchContext): ResumableSearch {
  // If a level starts solved, its two ends would meet before any push is made.
  if (context.startsSolved) return "ended";
  const search = new BidirectionalSearch(context);
  const { forward, backward } = search;
  for (;;) {
    // The direction with fewer nodes waiting goes next (Pohl's cardinality criterion).
    const tree = forward.queue.size <= backward.queue.size ? forward : backward;
    if (tree.queue.size === 0) return "exhausted";
    for (let turn = 0; turn < EXPANSIONS_PER_YIELD && tree.queue.size > 0; turn++) search.expandBest(tree);
    yield search.bytes;
  }
}
