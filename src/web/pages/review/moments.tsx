// The moments of a game that are worth a second look, which are its notable moves and its long pauses, and the list of
// them in a review.
import { useState } from "preact/hooks";
import type { NotableMove } from "../../../core/contract/skills.ts";
import { formatTime } from "../../../core/game/high-scores.ts";
import { findLongPauses, type TimelineFrame } from "../../../core/game/timeline.ts";
import { formatNumber } from "../../../core/util/text.ts";

export interface Moment {
  readonly kind: "notable" | "mistake" | "pause";
  /** The number of the move that it leads up to, counting from 1. */
  readonly move: number;
  readonly startMs: number;
  readonly endMs: number;
  readonly label: string;
  readonly detail: string;
}

/** The sign of each kind, so that colour is never the only cue. A pause is drawn as a bar. */
const SIGNS = { notable: "?", mistake: "!", pause: "" };

const MOMENTS_SHOWN = 30;

/** Returns the moments in order of time. */
export function momentsOf(frames: readonly TimelineFrame[], notableMoves: readonly NotableMove[]): Moment[] {
  const pauses = findLongPauses(frames).map(
    (pause): Moment => ({
      ...pause,
      kind: "pause",
      label: "Long pause",
      detail: formatTime(pause.endMs - pause.startMs),
    }),
  );
  const times = new Map(frames.toReversed().map(({ moveCount, ms }) => [moveCount, ms]));
  const moves = notableMoves.map(({ move, label, detail, isMistake }): Moment => {
    const ms = times.get(move) ?? 0;
    return { kind: isMistake ? "mistake" : "notable", move, startMs: ms, endMs: ms, label, detail };
  });
  return [...pauses, ...moves].sort((a, b) => a.move - b.move);
}

export const describeMoment = ({ label, startMs, detail }: Moment): string =>
  `${label} at ${formatTime(startMs)}: ${detail}`;

export const MomentSign = ({ kind }: Pick<Moment, "kind">) => (
  <span class={`moment-sign ${kind}`} aria-hidden="true">
    {SIGNS[kind]}
  </span>
);

interface MomentListProps {
  readonly moments: readonly Moment[];
  /** Shows the position of a moment. */
  onChoose(moment: Moment): void;
}

export function MomentList({ moments, onChoose }: MomentListProps) {
  const [showsAll, setShowsAll] = useState(false);
  if (moments.length === 0) return null;
  return (
    <section>
      <h3>Moments to watch</h3>
      <ol class="moments">
        {moments.slice(0, showsAll ? undefined : MOMENTS_SHOWN).map((moment, index) => (
          <li key={index}>
            <button type="button" onClick={() => onChoose(moment)}>
              <MomentSign kind={moment.kind} />
              <span>
                <b>{moment.label}</b> <small>{moment.detail}</small>
              </span>{" "}
              <small>{formatTime(moment.startMs)}</small>
            </button>
          </li>
        ))}
      </ol>
      {moments.length > MOMENTS_SHOWN && !showsAll && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          Show all {formatNumber(moments.length)}
        </button>
      )}
    </section>
  );
}
