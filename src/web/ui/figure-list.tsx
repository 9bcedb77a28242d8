// Shows labelled values, such as "Moves 12", side by side in a line of small type.
import { type Figure, formatFigureValue } from "../../core/contract/report.ts";

export function FigureList({ figures }: { figures: readonly Figure[] }) {
  return (
    <>
      {figures.map((figure) => (
        <span key={figure.key}>
          {figure.label} <b data-figure={figure.key}>{formatFigureValue(figure)}</b>
        </span>
      ))}
    </>
  );
}
