/** The board, painted afresh: where only a part was repainted, the smoothing of an edge may differ by a shade. */
export async function pictureOf({ board }) {
  await board.dispatchEvent("contextrestored");
  return board.screenshot();
}

/** How many pixels of the board are far from what painting it afresh gives. */
export const stalePixels = ({ board }) =>
  board.evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const read = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const shown = read();
    canvas.dispatchEvent(new Event("contextrestored"));
    const fresh = read();
    const level = (data, at) => (data[at] * data[at | 3]) / 255;
    return fresh.filter((_, at) => Math.abs(level(fresh, at) - level(shown, at)) > 100).length;
  });
