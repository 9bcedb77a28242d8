// Breadth-first search from both ends.
import type { Budget } from "../core/budget.ts";
import { range } from "../core/lists.ts";
import { after, type Path, type Space } from "./space.ts";
import { ABSENT, StateTable } from "./state-table.ts";
import { Trail } from "./trail.ts";

/** For each state: its slots in a half-empty table, those of the table that it outgrew, and its trail. */
const BYTES_A_STATE = 44;
/** Two look-ups that miss the processor's caches. */
const TABLE_WORK = 0.15;
/** The first node of the goal's flood. */
const GOAL = 0;

/** A move from a node of one flood leads to the likeness of a node of the other. */
interface Touch {
  readonly node: number;
  readonly met: number;
}

/** One of every likeness within `radius` moves of the starts. A state is not kept, but made again from its trail. */
class Flood {
  radius = 0;
  readonly trail: Trail;
  readonly nodes = new StateTable();
  readonly #space: Space;
  readonly #starts: readonly Int32Array[];
  /** The first node of the outermost layer. */
  #rim = 0;
  /** By depth, the node that was last made, and its state. Neighbours in a layer share most of their way. */
  readonly #made: { node: number; state: Int32Array }[] = [];

  constructor(space: Space, starts: readonly Int32Array[]) {
    this.#space = space;
    this.#starts = starts;
    this.trail = new Trail(starts.length);
    const key = new Int32Array(2);
    for (const [node, start] of starts.entries()) {
      space.likeness(start, 0, key);
      this.nodes.add(key[0], key[1], node);
    }
  }

  get rimSize(): number {
    return this.trail.size - this.#rim;
  }

  /** Adds a layer, as far as there is room for it, unless it touches the other flood: then it tells where. */
  grow(other: Flood, mostStates: number, budget: Budget): Touch | "grown" | "full" | "stopped" {
    const { trail, nodes } = this;
    const space = this.#space;
    const [state, key] = [new Int32Array(space.size), new Int32Array(2)];
    const end = trail.size;
    for (let node = this.#rim; node < end; node++) {
      if (!budget.spend(space.moves * (space.work + TABLE_WORK))) return "stopped";
      const parent = this.#stateOf(node, this.radius);
      for (let move = 0; move < space.moves; move++) {
        state.set(parent);
        if (!space.make(state, 0, move)) continue;
        space.likeness(state, 0, key);
        if (trail.size < mostStates) {
          if (nodes.add(key[0], key[1], trail.size) !== ABSENT) continue;
          trail.add(node, move);
        }
        const met = other.nodes.get(key[0], key[1]);
        if (met !== ABSENT) return { node, met };
      }
    }
    this.#rim = end;
    this.radius++;
    return trail.size < mostStates ? "grown" : "full";
  }

  #stateOf(node: number, depth: number): Int32Array {
    if (depth === 0) return this.#starts[node];
    this.#made[depth] ??= { node: ABSENT, state: new Int32Array(this.#space.size) };
    const made = this.#made[depth];
    if (made.node !== node) {
      made.node = node;
      made.state.set(this.#stateOf(this.trail.parentOf(node), depth - 1));
      this.#space.make(made.state, 0, this.trail.moveTo(node));
    }
    return made.state;
  }
}

/** A search for a shortest path that can be taken up again. Its goal's side also serves a beam as an endgame table. */
export class Meeting {
  /** A shortest path from any of the starts, once it is found. */
  path: Path | undefined;
  /** No path is shorter. */
  least = 0;
  readonly #space: Space;
  readonly #starts: readonly Int32Array[];
  readonly #ahead: Flood;
  readonly #behind: Flood;
  #canGrow = true;

  constructor(space: Space, starts: readonly Int32Array[], goal: Int32Array) {
    this.#space = space;
    this.#starts = starts;
    this.#ahead = new Flood(space, starts);
    this.#behind = new Flood(space, [goal]);
    const key = new Int32Array(2);
    space.likeness(goal, 0, key);
    if (this.#ahead.nodes.get(key[0], key[1]) === ABSENT) this.least = 1;
    else this.path = [];
  }

  /** What its tables hold. */
  get bytes(): number {
    return [this.#ahead, this.#behind].reduce((sum, { nodes, trail }) => sum + nodes.bytes + trail.bytes, 0);
  }

  /** Every state this near the goal has a `wayHome`. */
  get endgameRadius(): number {
    return this.#behind.radius;
  }

  /** Adds layers while each costs no more than `work`, until there is no path shorter than `known` left to find. */
  deepen(work: number, known: number, budget: Budget): void {
    const space = this.#space;
    const mostStates = 2 ** Math.floor(Math.log2(budget.bytes / BYTES_A_STATE / 2)) - 1;
    while (this.#canGrow && !this.path && this.least < known) {
      const isAhead = this.#ahead.rimSize < this.#behind.rimSize;
      const [near, far] = isAhead ? [this.#ahead, this.#behind] : [this.#behind, this.#ahead];
      if (near.rimSize * space.moves * (space.work + TABLE_WORK) > work) return;
      const outcome = near.grow(far, mostStates, budget);
      this.#canGrow = outcome === "grown" && near.rimSize > 0;
      if (typeof outcome !== "string") {
        const { trail } = this.#ahead;
        const node = isAhead ? outcome.node : outcome.met;
        const there = trail.pathTo(node);
        this.path = [...there, ...this.#descent(after(space, this.#starts[trail.startOf(node)], there))];
      } else if (outcome !== "stopped") this.least++;
    }
  }

  /** The shortest way to the goal from a state that is near it. */
  wayHome(states: Int32Array, at: number, likeness: Int32Array): Path | undefined {
    const node = this.#behind.nodes.get(likeness[0], likeness[1]);
    if (node === ABSENT) return undefined;
    return node === GOAL ? [] : this.#descent(states.slice(at, at + this.#space.size));
  }

  /**
   * From an unsolved state in or beside the goal's flood. The flood's own trail may belong to an image of the state,
   * so each move goes to the neighbour that the flood reached first.
   */
  #descent(start: Int32Array): Path {
    const space = this.#space;
    const [path, key]: [number[], Int32Array] = [[], new Int32Array(2)];
    for (let [state, node] = [start, Number.POSITIVE_INFINITY]; node !== GOAL; ) {
      const nodes = range(space.moves).map((move) => {
        space.likeness(after(space, state, [move]), 0, key);
        return this.#behind.nodes.get(key[0], key[1]);
      });
      node = Math.min(...nodes.filter((one) => one !== ABSENT));
      path.push(nodes.indexOf(node));
      state = after(space, state, path.slice(-1));
    }
    return path;
  }
}
