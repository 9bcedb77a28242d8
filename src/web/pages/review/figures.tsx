// Shows the figures of a review that has details: the few that matter most as tiles, and the others in a list.
import { formatFigureValue } from "../../../core/contract/report.ts";
import type { Review, ReviewDetails } from "../../../core/contract/skills.ts";
import "./review.css";

export interface DetailedReview extends Review {
  readonly details: ReviewDetails;
}

export const hasDetails = (review: Review | undefined): review is DetailedReview => review?.details !== undefined;

export function HeadlineFigures({ review: { figures, details } }: { review: DetailedReview }) {
  const shown = details.headline.flatMap((wanted) => figures.filter(({ key }) => key === wanted));
  return (
    <dl class="headline-figures">
      {shown.map((figure) => {
        // A remark in brackets, as in "3 (1 needless)", is set in small type so that the tile stays narrow.
        const [value, remark] = formatFigureValue(figure).split(/(?= \()/);
        return (
          <div key={figure.key} title={details.meanings[figure.key]}>
            <dt>{figure.label}</dt>
            <dd data-figure={figure.key}>
              {value}
              {remark && <small>{remark}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function OtherFigures({ review: { figures, details } }: { review: DetailedReview }) {
  return (
    <dl class="other-figures">
      {figures
        .filter(({ key }) => !details.headline.includes(key))
        .map((figure) => (
          <div key={figure.key} title={details.meanings[figure.key]}>
            <dt>{figure.label}</dt>
            <dd data-figure={figure.key}>{formatFigureValue(figure)}</dd>
          </div>
        ))}
    </dl>
  );
}

export function FigureMeanings({ review: { figures, details } }: { review: DetailedReview }) {
  return (
    <details>
      <summary>What the figures mean</summary>
      <dl class="figure-meanings">
        {figures
          .filter(({ key }) => details.meanings[key])
          .map(({ key, label }) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>{details.meanings[key]}</dd>
            </div>
          ))}
      </dl>
    </details>
  );
}
