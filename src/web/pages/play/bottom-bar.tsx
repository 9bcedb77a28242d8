import { Eye, Lightbulb, type LucideIcon, Pause, Play, Redo2, RotateCcw, Undo2, WandSparkles } from "lucide-preact";
import { hasCommand } from "../../../core/contract/features.ts";
import type { Command } from "../../../core/contract/input.ts";
import { type Figure, figureText } from "../../../core/contract/report.ts";
import { scoreText } from "../../../core/game/high-scores.ts";
import { clockText } from "../../../play/stopwatch.ts";
import { ZoomButtons } from "../../ui/board.tsx";
import { IconButton } from "../../ui/controls.tsx";
import type { Table } from "./model.ts";

export function figuresOf({ session: { game, puzzle } }: Table): Figure[] {
  return [{ key: "moves", label: "Moves", value: game.moveCount }, ...puzzle.view.figures(game.seen)];
}

/** The figure to beat, if there is one and this game is of a kind that could. */
function recordOf({ standing: [best], trial, session }: Table): Figure[] {
  if (!best || trial || session.game.isPractice) return [];
  const value = best.measure === "time" ? scoreText(best) : best.figures[best.measure];
  return [{ key: "record", label: "Record", value }];
}

function Timer({ table }: { table: Table }) {
  const isPaused = table.isPaused;
  const Icon = isPaused ? Play : Pause;
  return (
    <button
      type="button"
      class="icon-button timer"
      title={isPaused ? "Carry on" : "Pause"}
      aria-pressed={isPaused}
      onClick={() => table.togglePause()}
    >
      <Icon size={15} aria-hidden="true" />
      <span class="unseen">Pause, time </span>
      <b role="timer">{clockText(table.clock.shownMs.value)}</b>
    </button>
  );
}

/** The puzzle's own buttons. */
function Tools({ table }: { table: Table }) {
  const { puzzle, inputContext: context } = table.session;
  return (
    <div class="tools">
      {puzzle.input.actions
        .filter((action) => action.button)
        .map((action) => (
          <button
            key={action.label}
            type="button"
            class={action.spoils ? "button spoiler" : "button"}
            title={action.label}
            aria-pressed={action.isOn?.(context)}
            onClick={() => table.dismissReport() || table.perform(action)}
          >
            {action.button}
          </button>
        ))}
    </div>
  );
}

export function BottomBar({ table }: { table: Table }) {
  const { session, assistant } = table;
  const { game } = session;
  const obeying = (command: Command, icon: LucideIcon, label: string) => ({
    icon,
    label,
    worded: true,
    onClick: () => table.dispatch({ command }),
  });
  return (
    <footer class="bottom-bar">
      <div class="game-controls">
        <div class="status">
          <dl>
            {[...figuresOf(table), ...recordOf(table)].map((figure) => (
              <div key={figure.key}>
                <dt>{figure.label}</dt>
                <dd data-figure={figure.key}>{figureText(figure)}</dd>
              </div>
            ))}
          </dl>
          <Timer table={table} />
        </div>
        <div class="history">
          <IconButton {...obeying("restart", RotateCcw, "Restart")} />
          <IconButton {...obeying("undo", Undo2, "Undo")} disabled={!session.canUndo} />
          <IconButton {...obeying("redo", Redo2, "Redo")} disabled={!session.canRedo} />
        </div>
        <input
          type="range"
          aria-label="History"
          title="Every move of the game"
          min={0}
          max={game.stepCount}
          value={game.step}
          disabled={game.stepCount === 0}
          onInput={({ currentTarget }) => table.seek(currentTarget.valueAsNumber)}
        />
        <div class="coach">
          {hasCommand(session.puzzle, "hint") && <IconButton {...obeying("hint", Lightbulb, "Hint")} />}
          {hasCommand(session.puzzle, "solve") && <IconButton {...obeying("solve", WandSparkles, "Solve")} />}
          {hasCommand(session.puzzle, "analyse") && (
            <IconButton {...obeying("analyse", Eye, "Insight")} pressed={assistant.analysis.isInsightOn} />
          )}
        </div>
        <Tools table={table} />
        <ZoomButtons lens={table.lens} />
      </div>
    </footer>
  );
}
