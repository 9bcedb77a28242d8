// The line that follows a win on the play page. It announces a new record, or names the current one, or says why the
// game sets no record.
import { Trophy } from "lucide-preact";
import { scoreResultText } from "../../../core/game/high-scores.ts";
import { RECORDS } from "../../app/routes.ts";
import type { PlayModel } from "../play/model.ts";

export function RulingLine({ model }: { model: PlayModel }) {
  const result = model.play.session.game.status === "won" ? model.play.scores?.result : undefined;
  const isRecord = Boolean(result?.set.length);
  return (
    <p class={isRecord ? "ruling record" : "ruling"} aria-live="polite">
      {isRecord && <Trophy size={16} aria-hidden="true" />}
      {result && (result.unfair ? scoreResultText(result) : <a href={RECORDS}>{scoreResultText(result)}</a>)}
    </p>
  );
}
