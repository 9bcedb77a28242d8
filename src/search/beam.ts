// Beam search: a breadth-first search that keeps only the best few states of each layer. A heuristic scores every move
// out of the current layer, the moves are sorted by score, and the best ones that lead to new states form the next
// layer. A wider beam costs more and usually finds a shorter path, but it never proves a path the shortest.
import type { Budget } from "../core/contract/budget.ts";
import { ensureCapacity } from "./ensure-capacity.ts";
import { MoveTree, NO_MOVE } from "./move-tree.ts";
import type { MovePath, SearchSpace } from "./space.ts";

/** Scores the moves that a beam search may make. A score is an integer, and a lower one is nearer the goal. */
export interface BeamHeuristic {
  /** The approximate cost of one call of `expand`, in a budget's units. */
  readonly work: number;
  /**
   * Adds the moves out of a state to `candidates`, each with the score of the state that it leads to. It leaves out
   * `undoMove`, which would take back the last move. `score` is the state's own score, or 0 for a start state.
   */
  expand(states: Int32Array, at: number, score: number, undoMove: number, candidates: BeamCandidates): void;
  /**
   * Keeps the beam varied. Each candidate belongs to one of `count` niches, and no niche may fill more than `share` of
   * a layer, so that one line of play cannot crowd out all the others.
   */
  readonly niches?: { readonly count: number; readonly share: number };
  /** Returns the remaining moves from a state to the goal, if they are known. */
  pathToGoal(states: Int32Array, at: number, symmetryKey: Int32Array): MovePath | undefined;
}

interface BeamOptions {
  /** The number of states to keep in each layer. It is reduced if they would not fit in memory. */
  readonly width: number;
  /** The maximum number of layers. */
  readonly depth: number;
  /** The search ends after this many layers in a row without a better score. */
  readonly patience: number;
}

export interface BeamResult {
  /** The start state from which `path` begins. */
  readonly start: Int32Array;
  /** The moves to the goal if it was reached, and otherwise to the best state that was seen. */
  readonly path: MovePath;
  readonly reachedGoal: boolean;
}

/** The scored moves out of one layer, stored in parallel arrays. */
class BeamCandidates {
  size = 0;
  /** The index, within its layer, of the state that is being expanded. */
  from = 0;
  parents = new Int32Array(64);
  moves = new Int32Array(64);
  scores = new Int32Array(64);
  niches = new Int32Array(64);
  #order = new Int32Array(64);
  #counts = new Int32Array(64);

  add(move: number, score: number, niche = 0): void {
    const at = this.size++;
    if (at === this.moves.length) {
      this.parents = ensureCapacity(this.parents, this.size);
      this.moves = ensureCapacity(this.moves, this.size);
      this.scores = ensureCapacity(this.scores, this.size);
      this.niches = ensureCapacity(this.niches, this.size);
    }
    this.parents[at] = this.from;
    this.moves[at] = move;
    this.scores[at] = score;
    this.niches[at] = niche;
  }

  /**
   * Returns the candidates' indices, best score first. It is a counting sort, so when the range of the scores is much
   * larger than their number, nearby scores share a bucket and count as equal.
   */
  ranked(): Int32Array {
    const { size, scores } = this;
    let least = scores[0];
    let most = least;
    for (let at = 1; at < size; at++) {
      least = Math.min(least, scores[at]);
      most = Math.max(most, scores[at]);
    }
    const shift = Math.max(0, Math.clz32(4 * size + 64) - Math.clz32(most - least));
    const buckets = ((most - least) >> shift) + 2;
    this.#order = ensureCapacity(this.#order, size);
    this.#counts = ensureCapacity(this.#counts, buckets);
    const order = this.#order;
    const counts = this.#counts.fill(0, 0, buckets);
    for (let at = 0; at < size; at++) counts[((scores[at] - least) >> shift) + 1]++;
    for (let bucket = 1; bucket < buckets; bucket++) counts[bucket] += counts[bucket - 1];
    for (let at = 0; at < size; at++) order[counts[(scores[at] - least) >> shift]++] = at;
    return order;
  }
}

/** The table of visited states has room for about this many layers. Newer entries overwrite older ones. */
const LAYERS_REMEMBERED = 16;

/** Returns the cost of keeping one state in one layer, in a budget's units. */
export const workPerNode = (space: SearchSpace, heuristic: BeamHeuristic): number =>
  heuristic.work + 1.3 * (space.work + space.stateSize / 8000);

/** Returns the largest width that fits in the memory, leaving room for the arrays to double. */
const maxWidthFor = (bytes: number, space: SearchSpace, depth: number): number =>
  Math.min(
    bytes / (8 * (space.stateSize + depth + LAYERS_REMEMBERED + 5 * space.moveCount)),
    MoveTree.MAX_NODES / (depth + 1),
  );

/** Searches from the start states until it reaches the goal, or a limit of the options or the budget. */
export function beamSearch(
  space: SearchSpace,
  heuristic: BeamHeuristic,
  starts: readonly Int32Array[],
  { width: requestedWidth, depth, patience }: BeamOptions,
  budget: Budget,
): BeamResult {
  const { stateSize } = space;
  const width = Math.max(1, Math.floor(Math.min(requestedWidth, maxWidthFor(budget.bytes, space, depth))));
  const room = Math.max(width, starts.length);
  let [states, nextStates] = [new Int32Array(room * stateSize), new Int32Array(room * stateSize)];
  let [scores, nextScores] = [new Int32Array(room), new Int32Array(room)];
  for (const [index, start] of starts.entries()) states.set(start, index * stateSize);
  const seen = new Int32Array(2 ** (32 - Math.clz32(LAYERS_REMEMBERED * width + 1024)));
  const [tree, candidates, key] = [new MoveTree(starts.length), new BeamCandidates(), new Int32Array(2)];
  const nicheSlots = new Int32Array(heuristic.niches?.count ?? 1);
  const keepWork = space.work + stateSize / 8000;
  const nearest = { node: 0, layer: 0, score: Number.POSITIVE_INFINITY };
  const resultAt = (node: number, rest?: MovePath): BeamResult => ({
    start: starts[tree.startOf(node)],
    path: tree.pathTo(node).concat(rest ?? []),
    reachedGoal: rest !== undefined,
  });

  let first = 0;
  for (let layer = 1; layer <= depth && layer - nearest.layer <= patience && first < tree.size; layer++) {
    candidates.size = 0;
    for (let place = 0; first + place < tree.size; place++) {
      if (!budget.spend(heuristic.work)) return resultAt(nearest.node);
      const last = tree.moveTo(first + place);
      candidates.from = place;
      heuristic.expand(
        states,
        place * stateSize,
        scores[place],
        last === NO_MOVE ? NO_MOVE : space.inverse(last),
        candidates,
      );
    }

    const order = candidates.ranked();
    const nextFirst = tree.size;
    nicheSlots.fill(Math.ceil(width * (heuristic.niches?.share ?? 1)));
    for (let rank = 0, kept = 0; rank < candidates.size && kept < width; rank++) {
      const candidate = order[rank];
      if (nicheSlots[candidates.niches[candidate]] === 0) continue;
      if (!budget.spend(keepWork)) return resultAt(nearest.node);
      const at = kept * stateSize;
      copy(states, candidates.parents[candidate] * stateSize, nextStates, at, stateSize);
      space.applyMove(nextStates, at, candidates.moves[candidate]);
      space.symmetryKey(nextStates, at, key);
      const slot = key[1] & (seen.length - 1);
      if (seen[slot] === key[0]) continue;
      seen[slot] = key[0];
      nicheSlots[candidates.niches[candidate]]--;
      const node = tree.add(first + candidates.parents[candidate], candidates.moves[candidate]);
      const rest = heuristic.pathToGoal(nextStates, at, key);
      if (rest) return resultAt(node, rest);
      nextScores[kept++] = candidates.scores[candidate];
    }
    const score = nextScores[0];
    if (nextFirst < tree.size && score < nearest.score) Object.assign(nearest, { node: nextFirst, layer, score });
    [states, nextStates, scores, nextScores, first] = [nextStates, states, nextScores, scores, nextFirst];
  }
  return resultAt(nearest.node);
}

/** For a state of up to this many numbers, a loop copies faster than `subarray` and `set`. */
const SHORT_STATE = 64;

function copy(from: Int32Array, at: number, into: Int32Array, intoAt: number, size: number): void {
  if (size > SHORT_STATE) into.set(from.subarray(at, at + size), intoAt);
  else for (let index = 0; index < size; index++) into[intoAt + index] = from[at + index];
}
