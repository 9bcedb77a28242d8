// The terminal's view of a puzzle that has none of its own. It prints the rows of `View.text` without colour. For the
// mouse and the cursor, it assumes that those rows cover the board evenly.
import type { PuzzleInput } from "./input.ts";
import { type TextView, viewportOf } from "./text-view.ts";
import type { View } from "./view.ts";

/** Makes a terminal view of `view.text`. The character at `view.focus` is inverted, so that a cursor can be seen. */
export function plainTextView<State, Seen, UiState>(
  view: View<State, Seen, UiState>,
  input: PuzzleInput<Seen, UiState>,
): TextView<State, Seen, UiState> {
  return {
    legend: input.actions.flatMap(({ keys: [key], label }) =>
      key ? [[key.replace("Arrow", ""), label.toLowerCase()] as const] : [],
    ),
    layouts(seen, { overlay, room, ui = input.initialUi }) {
      const rows = view.text(seen, overlay);
      const [width, height] = [Math.max(...rows.map((row) => row.length)), rows.length];
      const board = view.size(seen, viewportOf(room));
      const [columnsPerUnit, rowsPerUnit] = [width / board.width, height / board.height];
      const point = view.focus?.(seen, ui);
      const focus = point && { x: Math.floor(point.x * columnsPerUnit), y: Math.floor(point.y * rowsPerUnit) };
      return [
        {
          width,
          height,
          scale: columnsPerUnit,
          focus,
          paint(pen) {
            for (const [y, row] of rows.entries()) pen.write(0, y, row);
            if (focus) pen.write(focus.x, focus.y, rows[focus.y]?.[focus.x] ?? " ", { inverse: true });
          },
          toBoard: ({ x, y }) => ({ x: (x + 0.5) / columnsPerUnit, y: (y + 0.5) / rowsPerUnit }),
        },
      ];
    },
  };
}
