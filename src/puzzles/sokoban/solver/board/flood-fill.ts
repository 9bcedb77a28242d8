/** The mark of a square that no flood enters. */
export const BLOCKED_MARK = 2 ** 29;

/**
 * Gives the stamp to every square joined to `start` whose mark is lower, and lists them from `at` on. Returns the list's
 * new end. Searches spend much of their time here, and it is twice as fast without a branch for each neighbour; for that
 * the list needs one spare place.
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
