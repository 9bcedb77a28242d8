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
import type { PlayModel } from "./model.ts";

function drawBoard(model: PlayModel, viewport: Size): Scene {
  const scene = model.stage.drawBoard(viewport);
  if (!model.puzzle.view.namesCells) return scene;
  const { text, detail } = remarkOf(model);
  return withNameTags(scene, `${text} ${detail}`, model.lens.camera, theme.value);
}

function handlerOf(model: PlayModel): Handler {
  const { stage, lens } = model;
  return {
    lens,
    draw: (viewport) => drawBoard(model, viewport),
    pointer(type, at, press) {
      if (type === "down") {
        model.play.dismissReport();
        stage.stop();
      }
      const inputResult = model.puzzle.input.pointer(
        { type, at, press, viewport: lens.viewport },
        model.play.session.inputContext,
      );
      model.dispatch(inputResult);
      if (type === "hold" && inputResult.moves) navigator.vibrate?.(15);
      return inputResult.pan === true;
    },
    cancel: () => model.play.cancelGesture(),
  };
}

function SecondBoard({ model }: { model: PlayModel }) {
  const canvas = useScene(useCallback((viewport: Size) => model.stage.drawSecondBoard(viewport), [model]));
  return (
    <figure class="second">
      <figcaption>{model.puzzle.view.secondBoard?.caption(model.play.session.game.state)}</figcaption>
      <canvas ref={canvas} class="board" />
    </figure>
  );
}

export function Gauges({ model }: { model: PlayModel }) {
  const { puzzle, game, ui } = model.play.session;
  const frame = { theme: theme.value, settings: settingsOf(puzzle.id), ui };
  const gauges = puzzle.view.gauges?.(game.seen, frame, model.shownMs.value);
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
            onClick={() => model.dispatch({ command: "restart" })}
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

export function Boards({ model, name }: { model: PlayModel; name: string }) {
  const { puzzle, game } = model.play.session;
  const hasSecond = puzzle.view.secondBoard?.shown.of(settingsOf(puzzle.id));
  const { width, height } = puzzle.view.size(game.seen, model.lens.viewport);
  const isPaused = model.play.isPaused;
  const handler = useMemo(() => handlerOf(model), [model]);
  return (
    <div
      class={`boards${width > 1.9 * height ? " wide" : ""}${isPaused ? " paused" : ""}`}
      style={{
        maxWidth: displayOptions.value.width && `${displayOptions.value.width}px`,
        maxHeight: displayOptions.value.height && `${displayOptions.value.height}px`,
      }}
    >
      <Board handler={handler} name={name} />
      {hasSecond && <SecondBoard model={model} />}
      {model.wins.value > 0 && <Confetti key={model.wins.value} />}
      {isPaused && (
        <button type="button" class="button primary resume" onClick={() => model.play.togglePause()}>
          <Play size={20} aria-hidden="true" /> Paused: carry on
        </button>
      )}
    </div>
  );
}
