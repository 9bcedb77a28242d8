// The middle of the play page: the board, the optional second board, a puzzle's gauges, and the confetti after a win.
import { Play } from "lucide-preact";
import { range } from "../../../core/util/lists.ts";
import type { Session } from "../../../play/session.ts";
import { displayOptions, settingsOf, theme } from "../../app/settings.ts";
import { Board, SecondBoard } from "../../ui/board.tsx";
import { Drawing } from "../../ui/canvas.tsx";
import type { PlayModel } from "./model.ts";

interface GaugesProps {
  readonly session: Session;
  /** The time to show. */
  readonly ms: number;
  onRestart(): void;
}

/** Shows the small pictures that a puzzle draws above its board, such as counters. */
export function Gauges({ session: { puzzle, game, ui }, ms, onRestart }: GaugesProps) {
  const frame = { theme: theme.value, settings: settingsOf(puzzle.id), ui };
  const gauges = puzzle.view.gauges?.(game.seen, frame, ms);
  if (!gauges) return null;
  return (
    <div class="gauges">
      {gauges.map(({ label, scene, restarts }, index) =>
        restarts ? (
          <button key={index} type="button" aria-label={label} title={label} onClick={onRestart}>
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

export const PlayGauges = ({ model }: { model: PlayModel }) => (
  <Gauges
    session={model.play.session}
    ms={model.shownMs.value}
    onRestart={() => model.dispatch({ command: "restart" })}
  />
);

const CONFETTI_PIECES = 28;

function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI_PIECES).map((piece) => (
        <i key={piece} style={{ "--turn": piece / CONFETTI_PIECES, "--reach": 0.55 + ((piece * 7) % 10) / 20 }} />
      ))}
    </div>
  );
}

export function Boards({ model, name }: { model: PlayModel; name: string }) {
  const { puzzle, game } = model.play.session;
  const hasSecond = puzzle.view.secondBoard?.shown.of(settingsOf(puzzle.id));
  // The layout determines the viewport, so subscribing to the viewport here would cause a loop.
  const viewport = model.board.camera.peek()?.viewport ?? { width: 1, height: 1 };
  const { width, height } = puzzle.view.size(game.seen, viewport);
  const isPaused = model.play.isPaused;
  return (
    <div
      class={`boards${width > 1.9 * height ? " wide" : ""}${isPaused ? " paused" : ""}`}
      style={{
        maxWidth: displayOptions.value.width && `${displayOptions.value.width}px`,
        maxHeight: displayOptions.value.height && `${displayOptions.value.height}px`,
      }}
    >
      <Board board={model.board} name={name} />
      {hasSecond && (
        <figure class="second">
          <figcaption>{puzzle.view.secondBoard?.caption(game.state)}</figcaption>
          <SecondBoard board={model.board} />
        </figure>
      )}
      {model.wins.value > 0 && <Confetti key={model.wins.value} />}
      {isPaused && (
        <button type="button" class="button primary resume" onClick={() => model.play.togglePause()}>
          <Play size={20} aria-hidden="true" /> Paused: carry on
        </button>
      )}
    </div>
  );
}
