// Computes ZiNi, a greedy estimate of the fewest clicks that clear a layout with flags and chords.
//
// A target is one unit of 3BV: an opening, or a number that touches no zero. The gain of a number is the targets that
// opening it and chording it would clear, less the clicks that this takes: one to open it, one for each missing flag,
// and one for the chord. The number with the highest gain is played for as long as that gain is not negative. Otherwise
// a target is simply clicked. Ties go to the first cell, column by column, as in the programs that players use.
import type { Size } from "../../../core/util/geometry.ts";
import { pointOf } from "../../../core/util/grid.ts";
import { count, range } from "../../../core/util/lists.ts";
import { Heap } from "../../../search/heap.ts";
import { neighboursOf } from "../cells.ts";

const NO_TARGET = -1;

/** `openings` lists the zeros of each opening, and `inland` lists the numbers that touch no zero. */
export function zini(size: Size, mined: Uint8Array, openings: readonly number[][], inland: readonly number[]): number {
  const cellCount = mined.length;
  const targets = [...openings, ...inland.map((cell) => [cell])];
  const targetOf = new Int32Array(cellCount).fill(NO_TARGET);
  for (const [target, cells] of targets.entries()) for (const cell of cells) targetOf[cell] = target;
  const isOpening = (target: number) => target !== NO_TARGET && target < openings.length;
  const around = range(cellCount).map((cell) => neighboursOf(size, cell));
  /** Holds 1 for an open cell and for a flagged mine. */
  const isDone = new Uint8Array(cellCount);
  const rankOf = (cell: number) => pointOf(size, cell).x * size.height + pointOf(size, cell).y;

  /** The key of a number in the heap, which is lowest for the best. It is undefined if the gain is negative. */
  function keyOf(cell: number): number | undefined {
    if (mined[cell] || isOpening(targetOf[cell])) return undefined;
    const closed = [cell, ...around[cell]].filter((other) => !isDone[other]);
    const cleared = new Set(closed.map((other) => targetOf[other]).filter((target) => target !== NO_TARGET));
    const gain = cleared.size - count(closed, (other) => mined[other]) - (isDone[cell] ? 1 : 2);
    return gain < 0 ? undefined : rankOf(cell) - gain * cellCount;
  }

  // A cell is queued again whenever its gain may have changed. An entry whose key is out of date is skipped.
  const heap = new Heap();
  const changed = new Set(range(cellCount));
  function markDone(cell: number): void {
    if (isDone[cell]) return;
    isDone[cell] = 1;
    for (const other of [cell, ...around[cell]]) changed.add(other);
  }
  function open(cell: number): void {
    if (isDone[cell] || !isOpening(targetOf[cell])) markDone(cell);
    else for (const zero of targets[targetOf[cell]]) for (const other of [zero, ...around[zero]]) markDone(other);
  }
  function bestNumber(): number | undefined {
    for (const cell of changed) {
      const key = keyOf(cell);
      if (key !== undefined) heap.push(cell, key);
    }
    changed.clear();
    while (heap.size > 0) {
      const [key, cell] = [heap.minKey, heap.pop()];
      if (keyOf(cell) === key) return cell;
    }
    return undefined;
  }

  let clicks = 0;
  for (const target of targets.flat().sort((one, other) => rankOf(one) - rankOf(other))) {
    if (isDone[target]) continue;
    for (let cell = bestNumber(); cell !== undefined; cell = bestNumber()) {
      clicks += (isDone[cell] ? 1 : 2) + count(around[cell], (other) => mined[other] && !isDone[other]);
      for (const other of [cell, ...around[cell]]) open(other);
    }
    if (!isDone[target]) clicks++;
    open(target);
  }
  return clicks;
}
