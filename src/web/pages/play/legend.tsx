// The legend in the message card. It shows each kind of mark that a report has put on the board, with its meaning.
import type { LegendEntry } from "../../../core/contract/view.ts";
import { group } from "../../../core/scene/shapes.ts";
import { theme } from "../../app/settings.ts";
import { Drawing } from "../../ui/canvas.tsx";

const PICTURE_PIXELS = 22;

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  const sceneOf = ({ picture }: LegendEntry) => ({
    width: PICTURE_PIXELS,
    height: PICTURE_PIXELS,
    shapes: [group({ x: 0, y: 0 }, picture(theme.value), { scale: PICTURE_PIXELS })],
  });
  return (
    <ul class="legend" aria-label="Marks on the board">
      {entries.map((entry) => (
        <li key={entry.kind}>
          <Drawing scene={sceneOf(entry)} />
          {entry.meaning}
        </li>
      ))}
    </ul>
  );
}
