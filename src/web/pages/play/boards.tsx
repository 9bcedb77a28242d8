import { Play } from "lucide-preact";
import { useCallback, useMemo } from "preact/hooks";
import { withNameTags } from "../../../board/name-tags.ts";
import type { Scene } from "../../../core/scene/shapes.ts";
import type { Size } from "../../../core/util/geometry.ts";
import { range } from "../../../core/util/lists.ts";
import { displayOptions, settingsOf, theme } from "../../app/settings.ts";
import { Board, type Handler } from "../../ui/board.tsx";
import { Drawing, useScene } from "../../ui/canvas.tsx";
import { remarkOf } from "./message.tsx";
import type { Table } from "./model.ts";

function drawBoard(table: Table, viewport: Size): Scene {
  const scene = table.stage.drawBoard(viewport);
  if (!table.puzzle.view.namesCells) return scene;
  const { text, detail } = remarkOf(table);
  return withNameTags(scene, `${text} ${detail}`, table.lens.camera, theme.value);
}

function handlerOf(table: Table): Handler {
  const { stage, lens } = table;
  return {
    lens,
    draw: (viewport) => drawBoard(table, viewport),
    pointer(type, at, press) {
      if (type === "down") {
        table.dismissReport();
        stage.stop();
      }
      const inputResult = table.puzzle.input.pointer(
        { type, at, press, viewport: lens.viewport },
        table.session.inputContext,
      );
      table.dispatch(inputResult);
      if (type === "hold" && inputResult.moves) navigator.vibrate?.(15);
      return inputResult.pan === true;
    },
    cancel: () => table.cancelGesture(),
  };
}

function SecondBoard({ table }: { table: Table }) {
  const canvas = useScene(useCallback((viewport: Size) => table.stage.drawSecondBoard(viewport), [table]));
  return (
    <figure class="second">
      <figcaption>{table.puzzle.view.secondBoard?.caption(table.session.game.state)}</figcaption>
      <canvas ref={canvas} class="board" />
    </figure>
  );
}

export function Gauges({ table }: { table: Table }) {
  const { puzzle, game, ui } = table.session;
  const frame = { theme: theme.value, settings: settingsOf(puzzle.id), ui };
  const gauges = puzzle.view.gauges?.(game.seen, frame, table.clock.shownMs.value);
  if (!gauges) return null;
  return (
    <div class="gauges">
      {gauges.map(({ label, scene, restarts }, index) =>
        restarts ? (
          <button
            key={index}
            type="button"
            aria-label={label}
            title={label}
            onClick={() => table.dispatch({ command: "restart" })}
          >
            <Drawing scene={scene} />
          </button>
        ) : (
          <span key={index} role="img" aria-label={label}>
            <Drawing scene={scene} />
          </span>
        ),
      )}
    </div>
  );
}

const CONFETTI = 28;

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI).map((piece) => (
        <i key={piece} style={{ "--turn": piece / CONFETTI, "--reach": 0.55 + ((piece * 7) % 10) / 20 }} />
      ))}
    </div>
  );
}

export function Boards({ table, name }: { table: Table; name: string }) {
  const { puzzle, game } = table.session;
  const hasSecond = puzzle.view.secondBoard?.shown.of(settingsOf(puzzle.id));
  const { width, height } = puzzle.view.size(game.seen, table.lens.viewport);
  const isPaused = table.isPaused;
  const handler = useMemo(() => handlerOf(table), [table]);
  return (
    <div
      class={`boards${width > 1.9 * height ? " wide" : ""}${isPaused ? " paused" : ""}`}
      style={{
        maxWidth: displayOptions.value.width && `${displayOptions.value.width}px`,
        maxHeight: displayOptions.value.height && `${displayOptions.value.height}px`,
      }}
    >
      <Board handler={handler} name={name} />
      {hasSecond && <SecondBoard table={table} />}
      {table.wins.value > 0 && <Confetti key={table.wins.value} />}
      {isPaused && (
        <button type="button" class="button primary resume" onClick={() => table.togglePause()}>
          <Play size={20} aria-hidden="true" /> Paused: carry on
        </button>
      )}
    </div>
  );
}
