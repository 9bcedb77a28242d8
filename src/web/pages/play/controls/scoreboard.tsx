// The game's figures and its timer, which stand above the board on a phone and beside it on a wide screen.
import { Pause, Play } from "lucide-preact";
import { type Figure, formatFigureValue } from "../../../../core/contract/report.ts";
import { formatScore } from "../../../../core/game/high-scores.ts";
import { formatClock } from "../../../../play/stopwatch.ts";
import type { PlayModel } from "../model.ts";

/** Returns the number of moves, followed by the puzzle's own figures. */
export function gameFigures(model: PlayModel): Figure[] {
  const { game, puzzle } = model.play.session;
  return [{ key: "moves", label: "Moves", value: game.moveCount }, ...puzzle.view.figures(game.seen)];
}

/** Returns the high score as a figure. The list is empty if there is none, or if this is a practice game. */
function recordFigures({ play: { scores, session } }: PlayModel): Figure[] {
  const best = scores?.scoresToBeat[0];
  if (!best || session.game.isPractice) return [];
  const value = best.measure === "time" ? formatScore(best) : best.figures[best.measure];
  return [{ key: "record", label: "Best", value }];
}

function Timer({ model }: { model: PlayModel }) {
  const isPaused = model.play.isPaused;
  const Icon = isPaused ? Play : Pause;
  return (
    <button
      type="button"
      class="timer"
      title={isPaused ? "Carry on" : "Pause"}
      aria-pressed={isPaused}
      onClick={() => model.play.togglePause()}
    >
      <small>
        <Icon size={10} fill="currentColor" aria-hidden="true" />
        <span class="visually-hidden">Pause, </span>
        Time
      </small>
      <b role="timer">{formatClock(model.shownMs.value)}</b>
    </button>
  );
}

export function Scoreboard({ model }: { model: PlayModel }) {
  const figures = [...gameFigures(model), ...recordFigures(model)];
  return (
    <div class="scoreboard">
      <dl style={{ flexGrow: figures.length }}>
        {figures.map((figure) => (
          <div key={figure.key}>
            <dt>{figure.label}</dt>
            <dd data-figure={figure.key} style={{ "--characters": formatFigureValue(figure).length }}>
              {formatFigureValue(figure)}
            </dd>
          </div>
        ))}
      </dl>
      <Timer model={model} />
    </div>
  );
}
