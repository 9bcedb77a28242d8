// Breadth-first search from both ends.
import type { Budget } from "../core/budget.ts";
import { range } from "../core/lists.ts";
import { MoveTree } from "./move-tree.ts";
import { type MovePath, type SearchSpace, stateAfter } from "./space.ts";
import { ABSENT, StateTable } from "./state-table.ts";

/** For each state: its slots in a half-empty table, those of the table that it outgrew, and its trail. */
const BYTES_PER_STATE = 44;
/** Two look-ups that miss the processor's caches. */
const TABLE_WORK = 0.15;
/** The first node of the goal's flood. */
const GOAL = 0;

/** A move from a node of one flood leads to the likeness of a node of the other. */
interface MeetingPoint {
  readonly node: number;
  readonly otherNode: number;
}

/** One of every likeness within `radius` moves of the starts. A state is not kept, but made again from its trail. */
class BfsSide {
  radius = 0;
  readonly tree: MoveTree;
  readonly nodes = new StateTable();
  readonly #space: SearchSpace;
  readonly #starts: readonly Int32Array[];
  /** The first node of the outermost layer. */
  #frontierStart = 0;
  /** By depth, the node that was last made, and its state. Neighbours in a layer share most of their way. */
  readonly #stateCache: { node: number; state: Int32Array }[] = [];

  constructor(space: SearchSpace, starts: readonly Int32Array[]) {
    this.#space = space;
    this.#starts = starts;
    this.tree = new MoveTree(starts.length);
    const key = new Int32Array(2);
    for (const [node, start] of starts.entries()) {
      space.symmetryKey(start, 0, key);
      this.nodes.add(key[0], key[1], node);
    }
  }

  get frontierSize(): number {
    return this.tree.size - this.#frontierStart;
  }

  /** Adds a layer, as far as there is room for it, unless it touches the other flood: then it tells where. */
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
          if (nodes.add(key[0], key[1], tree.size) !== ABSENT) continue;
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

/** A search for a shortest path that can be taken up again. Its goal's side also serves a beam as an endgame table. */
export class BidirectionalBfs {
  /** A shortest path from any of the starts, once it is found. */
  path: MovePath | undefined;
  /** No path is shorter. */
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

  /** What its tables hold. */
  get bytes(): number {
    return [this.#forward, this.#backward].reduce((sum, { nodes, tree }) => sum + nodes.bytes + tree.bytes, 0);
  }

  /** Every state this near the goal has a `wayHome`. */
  get endgameRadius(): number {
    return this.#backward.radius;
  }

  /** Adds layers while each costs no more than `work`, until there is no path shorter than `known` left to find. */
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

  /** The shortest way to the goal from a state that is near it. */
  pathToGoal(states: Int32Array, at: number, symmetryKey: Int32Array): MovePath | undefined {
    const node = this.#backward.nodes.get(symmetryKey[0], symmetryKey[1]);
    if (node === ABSENT) return undefined;
    return node === GOAL ? [] : this.#walkToGoal(states.slice(at, at + this.#space.stateSize));
  }

  /**
   * From an unsolved state in or beside the goal's flood. The flood's own trail may belong to an image of the state,
   * so each move goes to the neighbour that the flood reached first.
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
