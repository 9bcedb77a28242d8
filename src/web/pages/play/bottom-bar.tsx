// The bottom bar of the play page. It has the game's figures and timer, undo and redo, the buttons for help, the
// puzzle's own buttons and zoom.
import { Eye, Lightbulb, type LucideIcon, Pause, Play, Redo2, RotateCcw, Undo2, WandSparkles } from "lucide-preact";
import { hasCommand } from "../../../core/contract/features.ts";
import type { Command } from "../../../core/contract/input.ts";
import { type Figure, formatFigureValue } from "../../../core/contract/report.ts";
import { formatScore } from "../../../core/game/high-scores.ts";
import { formatClock } from "../../../play/stopwatch.ts";
import { ZoomButtons } from "../../ui/board.tsx";
import { IconButton } from "../../ui/controls.tsx";
import type { PlayModel } from "./model.ts";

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
  return [{ key: "record", label: "Record", value }];
}

function Timer({ model }: { model: PlayModel }) {
  const isPaused = model.play.isPaused;
  const Icon = isPaused ? Play : Pause;
  return (
    <button
      type="button"
      class="icon-button timer"
      title={isPaused ? "Carry on" : "Pause"}
      aria-pressed={isPaused}
      onClick={() => model.play.togglePause()}
    >
      <Icon size={15} aria-hidden="true" />
      <span class="visually-hidden">Pause, time </span>
      <b role="timer">{formatClock(model.shownMs.value)}</b>
    </button>
  );
}

/** The puzzle's own buttons. */
function Tools({ model }: { model: PlayModel }) {
  const { puzzle, inputContext } = model.play.session;
  return (
    <div class="tools">
      {puzzle.input.actions
        .filter((action) => action.button)
        .map((action) => (
          <button
            key={action.label}
            type="button"
            class={action.isSpoiler ? "button spoiler" : "button"}
            title={action.label}
            aria-pressed={action.isOn?.(inputContext)}
            onClick={() => model.play.dismissReport() || model.perform(action)}
          >
            {action.button}
          </button>
        ))}
    </div>
  );
}

export function PlayBottomBar({ model }: { model: PlayModel }) {
  const { session, assistant } = model.play;
  const { game } = session;
  const commandProps = (command: Command, icon: LucideIcon, label: string) => ({
    icon,
    label,
    showsLabel: true,
    onClick: () => model.dispatch({ command }),
  });
  return (
    <footer class="bottom-bar">
      <div class="game-controls">
        <div class="status">
          <dl>
            {[...gameFigures(model), ...recordFigures(model)].map((figure) => (
              <div key={figure.key}>
                <dt>{figure.label}</dt>
                <dd data-figure={figure.key}>{formatFigureValue(figure)}</dd>
              </div>
            ))}
          </dl>
          <Timer model={model} />
        </div>
        <div class="history">
          <IconButton {...commandProps("restart", RotateCcw, "Restart")} />
          <IconButton {...commandProps("undo", Undo2, "Undo")} disabled={!session.canUndo} />
          <IconButton {...commandProps("redo", Redo2, "Redo")} disabled={!session.canRedo} />
        </div>
        <input
          type="range"
          aria-label="History"
          title="Every move of the game"
          min={0}
          max={game.stepCount}
          value={game.step}
          disabled={game.stepCount === 0}
          onInput={({ currentTarget }) => model.play.seek(currentTarget.valueAsNumber)}
        />
        <div class="assistance">
          {hasCommand(session.puzzle, "hint") && <IconButton {...commandProps("hint", Lightbulb, "Hint")} />}
          {hasCommand(session.puzzle, "solve") && <IconButton {...commandProps("solve", WandSparkles, "Solve")} />}
          {hasCommand(session.puzzle, "analyse") && (
            <IconButton {...commandProps("analyse", Eye, "Insight")} pressed={assistant.analysis.isInsightOn} />
          )}
        </div>
        <Tools model={model} />
        <ZoomButtons board={model.board} />
      </div>
    </footer>
  );
}
