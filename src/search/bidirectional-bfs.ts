// Bidirectional breadth-first search, which finds a shortest path. One side grows from the start states and the other
// from the goal, a layer at a time, and the side with the smaller frontier grows next. The path is found when the two
// sides meet. States that are equal under the puzzle's symmetries are stored only once.
import type { Budget } from "../core/contract/budget.ts";
import { range } from "../core/util/lists.ts";
import { MoveTree } from "./move-tree.ts";
import { type MovePath, type SearchSpace, stateAfter } from "./space.ts";
import { ABSENT, StateTable } from "./state-table.ts";

/**
 * The memory for one state: its slots in a half-empty hash table, its slots in the previous table while that grows, and
 * its node in the tree.
 */
const BYTES_PER_STATE = 44;
/** The cost of two hash table look-ups that miss the processor's caches, in a budget's units. */
const TABLE_WORK = 0.15;
/** The goal is the first node of the backward side. */
const GOAL = 0;

/** Where the sides meet: one move from `node` reaches the symmetry key of `otherNode`, on the other side. */
interface MeetingPoint {
  readonly node: number;
  readonly otherNode: number;
}

/**
 * One side of the search. It has a node for each symmetry key within `radius` moves of its start states. States are not
 * stored: each is rebuilt from the tree when it is needed.
 */
class BfsSide {
  radius = 0;
  readonly tree: MoveTree;
  readonly nodes = new StateTable();
  readonly #space: SearchSpace;
  readonly #starts: readonly Int32Array[];
  /** The first node of the frontier, which is the outermost layer. */
  #frontierStart = 0;
  /** The last state that was rebuilt at each depth. Consecutive nodes of a layer share most of their ancestors. */
  readonly #stateCache: { node: number; state: Int32Array }[] = [];

  constructor(space: SearchSpace, starts: readonly Int32Array[]) {
    this.#space = space;
    this.#starts = starts;
    this.tree = new MoveTree(starts.length);
    const key = new Int32Array(2);
    for (const [node, start] of starts.entries()) {
      space.symmetryKey(start, 0, key);
      this.nodes.setIfAbsent(key[0], key[1], node);
    }
  }

  get frontierSize(): number {
    return this.tree.size - this.#frontierStart;
  }

  /** Adds the next layer, storing as many of its states as fit. It returns at once if it meets the other side. */
  grow(other: BfsSide, maxStates: number, budget: Budget): MeetingPoint | "grown" | "full" | "stopped" {
    const { tree, nodes } = this;
    const space = this.#space;
    const [state, key] = [new Int32Array(space.stateSize), new Int32Array(2)];
    const end = tree.size;
    for (let node = this.#frontierStart; node < end; node++) {
      if (!budget.spend(space.moveCount * (space.work + TABLE_WORK))) return "stopped";
      const parent = this.#stateOf(node, this.radius);
      for (let move = 0; move < space.moveCount; move++) {
        state.set(parent);
        if (!space.applyMove(state, 0, move)) continue;
        space.symmetryKey(state, 0, key);
        if (tree.size < maxStates) {
          if (nodes.setIfAbsent(key[0], key[1], tree.size) !== ABSENT) continue;
          tree.add(node, move);
        }
        const otherNode = other.nodes.get(key[0], key[1]);
        if (otherNode !== ABSENT) return { node, otherNode };
      }
    }
    this.#frontierStart = end;
    this.radius++;
    return tree.size < maxStates ? "grown" : "full";
  }

  #stateOf(node: number, depth: number): Int32Array {
    if (depth === 0) return this.#starts[node];
    this.#stateCache[depth] ??= { node: ABSENT, state: new Int32Array(this.#space.stateSize) };
    const cached = this.#stateCache[depth];
    if (cached.node !== node) {
      cached.node = node;
      cached.state.set(this.#stateOf(this.tree.parentOf(node), depth - 1));
      this.#space.applyMove(cached.state, 0, this.tree.moveTo(node));
    }
    return cached.state;
  }
}

/** A resumable search for a shortest path. A beam search can use its backward side as an endgame table. */
export class BidirectionalBfs {
  /** A shortest path from any of the starts, once it is found. */
  path: MovePath | undefined;
  /** It has been proved that no path has fewer moves than this. */
  lowerBound = 0;
  readonly #space: SearchSpace;
  readonly #starts: readonly Int32Array[];
  readonly #forward: BfsSide;
  readonly #backward: BfsSide;
  #canGrow = true;

  constructor(space: SearchSpace, starts: readonly Int32Array[], goal: Int32Array) {
    this.#space = space;
    this.#starts = starts;
    this.#forward = new BfsSide(space, starts);
    this.#backward = new BfsSide(space, [goal]);
    const key = new Int32Array(2);
    space.symmetryKey(goal, 0, key);
    if (this.#forward.nodes.get(key[0], key[1]) === ABSENT) this.lowerBound = 1;
    else this.path = [];
  }

  /** The memory that the tables of both sides use. */
  get bytes(): number {
    return [this.#forward, this.#backward].reduce((sum, { nodes, tree }) => sum + nodes.bytes + tree.bytes, 0);
  }

  /** `pathToGoal` finds a path for every state within this many moves of the goal. */
  get endgameRadius(): number {
    return this.#backward.radius;
  }

  /**
   * Adds layers as long as each costs no more than `work`. It stops when it has found a shortest path, or has proved
   * that no path is shorter than `upperBound`.
   */
  deepen(work: number, upperBound: number, budget: Budget): void {
    const space = this.#space;
    const maxStates = 2 ** Math.floor(Math.log2(budget.bytes / BYTES_PER_STATE / 2)) - 1;
    while (this.#canGrow && !this.path && this.lowerBound < upperBound) {
      const isForward = this.#forward.frontierSize < this.#backward.frontierSize;
      const [near, far] = isForward ? [this.#forward, this.#backward] : [this.#backward, this.#forward];
      if (near.frontierSize * space.moveCount * (space.work + TABLE_WORK) > work) return;
      const outcome = near.grow(far, maxStates, budget);
      this.#canGrow = outcome === "grown" && near.frontierSize > 0;
      if (typeof outcome !== "string") {
        const { tree } = this.#forward;
        const node = isForward ? outcome.node : outcome.otherNode;
        const there = tree.pathTo(node);
        this.path = [...there, ...this.#walkToGoal(stateAfter(space, this.#starts[tree.startOf(node)], there))];
      } else if (outcome !== "stopped") this.lowerBound++;
    }
  }

  /** Returns the shortest path to the goal from a state that the backward side has reached. */
  pathToGoal(states: Int32Array, at: number, symmetryKey: Int32Array): MovePath | undefined {
    const node = this.#backward.nodes.get(symmetryKey[0], symmetryKey[1]);
    if (node === ABSENT) return undefined;
    return node === GOAL ? [] : this.#walkToGoal(states.slice(at, at + this.#space.stateSize));
  }

  /**
   * Returns the path to the goal from an unsolved state that is in the backward side, or one move from it. The tree's
   * moves cannot be used, because they may belong to a symmetric copy of the state. Instead, each step goes to the
   * neighbour that the backward side reached first.
   */
  #walkToGoal(start: Int32Array): MovePath {
    const space = this.#space;
    const [path, key]: [number[], Int32Array] = [[], new Int32Array(2)];
    for (let [state, node] = [start, Number.POSITIVE_INFINITY]; node !== GOAL; ) {
      const nodes = range(space.moveCount).map((move) => {
        space.symmetryKey(stateAfter(space, state, [move]), 0, key);
        return this.#backward.nodes.get(key[0], key[1]);
      });
      node = Math.min(...nodes.filter((one) => one !== ABSENT));
      path.push(nodes.indexOf(node));
      state = stateAfter(space, state, path.slice(-1));
    }
    return path;
  }
}
