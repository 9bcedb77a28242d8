import { Maximize, Play, ZoomIn, ZoomOut } from "lucide-preact";
import { useCallback, useEffect } from "preact/hooks";
import type { Size } from "../../core/geometry.ts";
import { range } from "../../core/lists.ts";
import { Drawing, useScene } from "../board/canvas.tsx";
import { watchGestures } from "../board/gestures.ts";
import { IconButton } from "../controls.tsx";
import { settingsOf, theme } from "../settings.ts";
import { PAGE_ACTIONS } from "./keyboard.ts";
import type { Table } from "./table.ts";

const BOARD_ID = "board";

export const focusBoard = (): void => document.getElementById(BOARD_ID)?.focus({ preventScroll: true });

function PlayingBoard({ table, name }: { table: Table; name: string }) {
  const { stage } = table;
  const canvas = useScene(useCallback((viewport: Size) => table.stage.drawBoard(viewport), [table]));
  useEffect(() => {
    if (!canvas.current) return undefined;
    return watchGestures(canvas.current, {
      toBoard: (pixel) => stage.camera.toBoard(pixel),
      pointer(type, at, press) {
        if (type === "down") {
          table.dismissReport();
          stage.stop();
        }
        const reaction = table.puzzle.input.pointer(
          { type, at, press, viewport: stage.viewport },
          table.session.situation,
        );
        table.react(reaction);
        if (type === "hold" && reaction.moves) navigator.vibrate?.(15);
        return reaction.pan === true;
      },
      cancel: () => table.cancelGesture(),
      pan: (by) => stage.pan(by),
      zoom: (factor, about) => stage.zoom(factor, about),
    });
  }, [canvas, table, stage]);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes screen readers pass the arrow keys on
    <canvas
      ref={canvas}
      id={BOARD_ID}
      class="board"
      tabIndex={0}
      role="application"
      // The board has the focus for most of a game, so it shows that only to who has tabbed to it.
      onKeyUp={({ key, currentTarget }) => key === "Tab" && currentTarget.toggleAttribute("data-tabbed", true)}
      onBlur={({ currentTarget }) => currentTarget.removeAttribute("data-tabbed")}
      aria-label={`${name} board. Press ? for the keys.`}
    />
  );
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
  const { puzzle, game, hand } = table.session;
  const frame = { theme: theme.value, settings: settingsOf(puzzle.id), hand };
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
            onClick={() => table.react({ command: "restart" })}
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

export function ZoomButtons({ table }: { table: Table }) {
  const { zoomOut, fit, zoomIn } = PAGE_ACTIONS;
  return (
    <div class="zoom">
      <IconButton icon={ZoomOut} label={zoomOut.label} onClick={() => zoomOut.run(table)} />
      <IconButton icon={Maximize} label={fit.label} onClick={() => fit.run(table)} />
      <IconButton icon={ZoomIn} label={zoomIn.label} onClick={() => zoomIn.run(table)} />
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
  const { width, height } = puzzle.view.size(game.seen, table.stage.viewport);
  const isPaused = table.isPaused.value;
  return (
    <div class={`boards${width > 1.9 * height ? " wide" : ""}${isPaused ? " paused" : ""}`}>
      <PlayingBoard table={table} name={name} />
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
