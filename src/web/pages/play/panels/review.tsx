// The Review panel of the play page. It has all the figures of the game that has ended, and its moments, each of which
// leads into the replay.
import { useMemo } from "preact/hooks";
import { loadFrames } from "../../../../play/replay-player.ts";
import { useAsync } from "../../../ui/use-async.ts";
import { ReviewBody, useLossInView } from "../../review/body.tsx";
import { hasDetails } from "../../review/figures.tsx";
import { momentsOf } from "../../review/moments.tsx";
import { WatchButton, WayOn } from "../ending.tsx";
import { LessonAdvice } from "../hint-card.tsx";
import type { PlayModel } from "../model.ts";

export function ReviewPanel({ model }: { model: PlayModel }) {
  const { puzzle, session, assistant } = model.play;
  const { review } = assistant.analysis;
  const frames = useAsync("", () => loadFrames(puzzle, session.game.record()));
  const moments = useMemo(
    () => (frames && model.canWatch ? momentsOf(frames, review?.details?.notableMoves ?? []) : []),
    [frames, review],
  );
  useLossInView(model.play, model.board);
  if (!hasDetails(review)) return null;
  return (
    <ReviewBody review={review} moments={moments} onChoose={({ move }) => model.watch(move)}>
      <LessonAdvice model={model} />
      <div class="row">
        <WatchButton model={model} />
        <WayOn model={model} />
      </div>
    </ReviewBody>
  );
}
