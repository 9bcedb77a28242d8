// The content of the Review panel, which the play page and the page of a replay share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { areaOfLoss } from "../../../board/play-source.ts";
import type { PlayController } from "../../../play/controller.ts";
import { reviewWords } from "../../../play/messages.ts";
import type { BoardRef } from "../../ui/board.tsx";
import { type DetailedReview, FigureMeanings, HeadlineFigures, OtherFigures } from "./figures.tsx";
import { type Moment, MomentList } from "./moments.tsx";

/** On a phone the panel makes the board smaller. This brings the cells of a loss back into view whenever that happens. */
export function useLossInView(play: PlayController, board: BoardRef): void {
  const viewport = board.camera.value?.viewport;
  useLayoutEffect(() => {
    const area = areaOfLoss(play);
    if (area) board.cameraControl?.show(area);
  }, [viewport?.width, viewport?.height]);
}

interface ReviewBodyProps {
  readonly review: DetailedReview;
  readonly moments: readonly Moment[];
  /** They are shown after the figures. */
  readonly children?: ComponentChildren;
  onChoose(moment: Moment): void;
}

export function ReviewBody({ review, moments, children, onChoose }: ReviewBodyProps) {
  return (
    <>
      <section class="review">
        <p class={review.blame === "mistake" ? "verdict-line mistake" : "verdict-line"}>{reviewWords(review)}</p>
        <HeadlineFigures review={review} />
        <OtherFigures review={review} />
        {children}
      </section>
      <MomentList moments={moments} onChoose={onChoose} />
      <FigureMeanings review={review} />
    </>
  );
}
