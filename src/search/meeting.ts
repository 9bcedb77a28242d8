// Breadth-first search from both ends.
import type { Budget } from "../core/budget.ts";
import { type Path, type Space, undoing } from "./space.ts";
import { ABSENT, StateTable } from "./state-table.ts";
import { Trail } from "./trail.ts";

/** For each state: its slots in a half-empty table, those of the table that it outgrew, and its trail. */
const BYTES_A_STATE = 44;
/** Two look-ups that miss the processor's caches. */
const TABLE_WORK = 0.15;

/** Every state within `radius` moves of the starts. Only keys are kept: a state is made again from its trail. */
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
      space.key(start, 0, key);
      this.nodes.add(key[0], key[1], node);
    }
  }

  get rimSize(): number {
    return this.trail.size - this.#rim;
  }

  /** Adds a layer, as far as there is room for it, unless it touches the other flood: then it gives both ways there. */
  grow(other: Flood, mostStates: number, budget: Budget): [Path, Path] | "grown" | "full" | "stopped" {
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
        space.key(state, 0, key);
        if (trail.size < mostStates) {
          if (nodes.add(key[0], key[1], trail.size) !== ABSENT) continue;
          trail.add(node, move);
        }
        const met = other.nodes.get(key[0], key[1]);
        if (met !== ABSENT) return [[...trail.pathTo(node), move], other.trail.pathTo(met)];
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
  readonly #ahead: Flood;
  readonly #behind: Flood;
  #canGrow = true;

  constructor(space: Space, starts: readonly Int32Array[], goal: Int32Array) {
    this.#space = space;
    this.#ahead = new Flood(space, starts);
    this.#behind = new Flood(space, [goal]);
    const key = new Int32Array(2);
    space.key(goal, 0, key);
    if (this.#ahead.nodes.get(key[0], key[1]) === ABSENT) this.least = 1;
    else this.path = [];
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
        const [there, back] = isAhead ? outcome : outcome.toReversed();
        this.path = [...there, ...undoing(space, back)];
      } else if (outcome !== "stopped") this.least++;
    }
  }

  /** The shortest way to the goal from a state that is near it. */
  wayHome(key: Int32Array): Path | undefined {
    const node = this.#behind.nodes.get(key[0], key[1]);
    return node === ABSENT ? undefined : undoing(this.#space, this.#behind.trail.pathTo(node));
  }
}
