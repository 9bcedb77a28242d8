// Reads the pixels of the board's canvas, to check that repainting a part gives the same picture as repainting it all.

/**
 * Repaints the whole board and takes a screenshot. After a partial repaint, an anti-aliased edge may differ by a shade.
 */
export async function pictureOf({ board }) {
  await board.dispatchEvent("contextrestored");
  return board.screenshot();
}

/** Counts the pixel values of the board that differ clearly from those of a full repaint. It runs in the page. */
export async function countStalePixels(canvas = document.getElementById("board")) {
  await new Promise(requestAnimationFrame);
  const read = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const shown = read();
  canvas.dispatchEvent(new Event("contextrestored"));
  const fresh = read();
  const level = (data, at) => (data[at] * data[at | 3]) / 255;
  return fresh.filter((_, at) => Math.abs(level(fresh, at) - level(shown, at)) > 100).length;
}

export const stalePixels = ({ board }) => board.evaluate(countStalePixels);
