/** The board, painted afresh: where only a part was repainted, the smoothing of an edge may differ by a shade. */
export async function pictureOf({ board }) {
  await board.dispatchEvent("contextrestored");
  return board.screenshot();
}
