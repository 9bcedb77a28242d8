// The line that follows a win on the play page. It announces a new record, or names the current one, or says why the
// game sets no record.
import { Trophy } from "lucide-preact";
import { formatScoreResult } from "../../../core/game/high-scores.ts";
import { RECORDS } from "../../app/routes.ts";
import type { PlayModel } from "../play/model.ts";

export function ScoreResultLine({ model }: { model: PlayModel }) {
  const result = model.play.session.game.status === "won" ? model.play.scores?.result : undefined;
  const isRecord = Boolean(result?.set.length);
  return (
    <p class={isRecord ? "score-result record" : "score-result"} aria-live="polite">
      {isRecord && <Trophy size={16} aria-hidden="true" />}
      {result && (result.unfair ? formatScoreResult(result) : <a href={RECORDS}>{formatScoreResult(result)}</a>)}
    </p>
  );
}
