import { type Figure, figureText } from "../../core/contract/report.ts";

/** Labelled values that run on in a line of small type. */
export function FigureList({ figures }: { figures: readonly Figure[] }) {
  return (
    <>
      {figures.map((figure) => (
        <span key={figure.key}>
          {figure.label} <b data-figure={figure.key}>{figureText(figure)}</b>
        </span>
      ))}
    </>
  );
}
