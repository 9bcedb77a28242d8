import {
  CircleHelp,
  Eye,
  FolderOpen,
  House,
  LayoutGrid,
  Lightbulb,
  Pause,
  PencilRuler,
  Play,
  Redo2,
  RotateCcw,
  Settings,
  Shuffle,
  SkipForward,
  Undo2,
  WandSparkles,
} from "lucide-preact";
import { clockText } from "../../core/clock.ts";
import { figureText } from "../../core/report.ts";
import { shelfAt } from "../../store/daily.ts";
import { ZoomButtons } from "../board/board.tsx";
import { IconButton } from "../controls.tsx";
import { nameOfSave } from "../games.ts";
import { GALLERY } from "../route.ts";
import type { PanelName, Table } from "./table.ts";

export const newGameLabel = ({ source, trial }: Table): string =>
  trial ? "Back to the editor" : shelfAt(source.place) ? "Next level" : "New game";

/** The start of a top bar: the way home, and what is on the board. */
export function Heading({ name, subtitle }: { name: string; subtitle: string }) {
  return (
    <>
      <a class="icon-button" href={GALLERY} aria-label="Gallery" title="Gallery">
        <House size={20} aria-hidden="true" />
      </a>
      <div class="heading">
        <h1>{name}</h1>
        {subtitle && <p title={subtitle}>{subtitle}</p>}
      </div>
    </>
  );
}

export function TopBar({ table, name }: { table: Table; name: string }) {
  const { source, puzzle } = table;
  const { title } = table.session.game.about;
  // A title that only repeats the level's number adds nothing.
  const number = /^(?:level )?(\d+)$/i.exec(title ?? "")?.[1];
  const ownTitle = number ? !source.place && `Level ${number}` : title;
  const subtitle = [nameOfSave(source), ownTitle].filter(Boolean).join(" · ");
  const opener = (panel: PanelName) => ({
    expanded: table.panel.value === panel,
    onClick: () => table.togglePanel(panel),
  });
  return (
    <header class="top-bar">
      <Heading name={name} subtitle={subtitle} />
      {!table.trial && (
        <>
          <IconButton
            worded
            icon={shelfAt(source.place) ? SkipForward : Shuffle}
            label={newGameLabel(table)}
            onClick={() => table.react({ command: "new" })}
          />
          {(shelfAt(source.place) || puzzle.packs) && (
            <IconButton worded icon={LayoutGrid} label="Levels" {...opener("levels")} />
          )}
          <span class="wide-only">
            <IconButton worded icon={PencilRuler} label="Edit" onClick={() => table.edit()} />
          </span>
        </>
      )}
      <IconButton worded icon={FolderOpen} label="File" {...opener("file")} />
      <IconButton icon={Settings} label="Settings" {...opener("settings")} />
      <IconButton icon={CircleHelp} label="Help" {...opener("help")} />
      {table.trial && (
        <button type="button" class="button primary" title="Back to the editor (Y)" onClick={() => table.edit()}>
          <PencilRuler size={16} aria-hidden="true" /> Edit
        </button>
      )}
    </header>
  );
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

export function BottomBar({ table }: { table: Table }) {
  const { session } = table;
  const { game, puzzle, situation } = session;
  const figures = [{ key: "moves", label: "Moves", value: game.moveCount }, ...puzzle.view.figures(game.seen)];
  return (
    <footer class="bottom-bar">
      <div class="status">
        <dl>
          {figures.map((figure) => (
            <div key={figure.key}>
              <dt>{figure.label}</dt>
              <dd data-figure={figure.key}>{figureText(figure)}</dd>
            </div>
          ))}
        </dl>
        <Timer table={table} />
      </div>
      <div class="history">
        <IconButton icon={RotateCcw} label="Restart" onClick={() => table.react({ command: "restart" })} />
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={!session.canUndo}
          onClick={() => table.react({ command: "undo" })}
        />
        <input
          type="range"
          aria-label="History"
          min={0}
          max={game.stepCount}
          value={game.step}
          disabled={game.stepCount === 0}
          onInput={({ currentTarget }) => table.seek(currentTarget.valueAsNumber)}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          disabled={!session.canRedo}
          onClick={() => table.react({ command: "redo" })}
        />
      </div>
      <div class="coach">
        <IconButton worded icon={Lightbulb} label="Hint" onClick={() => table.react({ command: "hint" })} />
        <IconButton worded icon={WandSparkles} label="Solve" onClick={() => table.react({ command: "solve" })} />
        <IconButton
          worded
          icon={Eye}
          label="Insight"
          pressed={table.coach.observer.isInsightOn}
          onClick={() => table.react({ command: "analyse" })}
        />
      </div>
      <div class="tools">
        {puzzle.input.actions
          .filter((action) => action.button)
          .map((action) => (
            <button
              key={action.label}
              type="button"
              class="button"
              title={action.label}
              aria-pressed={action.isOn?.(situation)}
              onClick={() => table.dismissReport() || table.perform(action)}
            >
              {action.button}
            </button>
          ))}
        <ZoomButtons lens={table.lens} />
      </div>
    </footer>
  );
}
