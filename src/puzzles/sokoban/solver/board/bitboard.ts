// The flood fill that finds the worker's region. Searches spend much of their time here, so the loop has no branch for
// each neighbour, which makes it twice as fast.

/** The mark of a square that a fill never enters. It is higher than any stamp. */
export const BLOCKED_MARK = 2 ** 29;

/**
 * Sets the mark of every square connected to `start` to `stamp`, passing only over squares whose mark is lower. The
 * squares are written to `list` from index `at`, and the list's new end is returned. The list needs one spare element,
 * because each neighbour is written before it is known to count.
 */
export function floodMarks(
  next: Int32Array,
  marks: Int32Array,
  stamp: number,
  start: number,
  list: Int32Array,
  at: number,
) {
  let end = at + 1;
  list[at] = start;
  marks[start] = stamp;
  for (let index = at; index < end; index++) {
    const edges = list[index] << 2;
    for (let direction = 0; direction < 4; direction++) {
      const neighbour = next[edges | direction];
      const behind = (marks[neighbour] - stamp) | 0;
      marks[neighbour] = stamp + (behind & ~(behind >> 31));
      list[end] = neighbour;
      end = (end - (behind >> 31)) | 0;
    }
  }
  return end;
}
