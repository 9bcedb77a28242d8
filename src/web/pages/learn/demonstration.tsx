// The small board that plays a technique's demonstrations, with its caption, its buttons and a choice of case.
import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { playSource } from "../../../board/play-source.ts";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Demonstration } from "../../../core/teaching/techniques.ts";
import { DemonstrationPlayer } from "../../../play/demonstration.ts";
import { settingsOf } from "../../app/settings.ts";
import { BoardRef } from "../../ui/board.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { toSignal } from "../../ui/to-signal.ts";

/** A board may arrange itself to suit the viewport. A demonstration takes the shape that it has in one like this. */
const UPRIGHT_VIEWPORT = { width: 340, height: 430 };

function createPlayer(puzzle: Puzzle, demonstration: Demonstration) {
  const player = new DemonstrationPlayer(puzzle, demonstration, () => settingsOf(puzzle.id));
  const source = playSource(player.play, { overlay: () => player.overlay });
  // Nobody aims at this board, so it is shown whole however small its cells become.
  const board = new BoardRef(puzzle.id, { ...source, scales: { ...source.scales, mouse: 1, touch: 1 } });
  return { player, board, changes: toSignal(player.play) };
}

function Player({ puzzle, demonstration }: { puzzle: Puzzle; demonstration: Demonstration }) {
  const { player, board, changes } = useMemo(() => createPlayer(puzzle, demonstration), [puzzle, demonstration]);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const unmount = element.current ? board.mount(element.current) : undefined;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.resume();
    return () => {
      player.pause();
      unmount?.();
    };
  }, [player, board]);
  const { width, height } = puzzle.view.size(changes.value.session.game.seen, UPRIGHT_VIEWPORT);
  const { steps, index, isRunning, isAtEnd } = player;
  return (
    <>
      {/* The board takes no input, so that a finger on it scrolls the page. */}
      <div ref={element} class="board" style={{ "--aspect": width / height }} inert />
      {/* Every caption is laid out in the same place, so that the longest one sets the height and nothing jumps. */}
      <div class="captions">
        <p role="status">{steps[index].text}</p>
        {steps.map(({ text }, place) => (
          <p key={place} aria-hidden="true">
            {text}
          </p>
        ))}
      </div>
      <div class="demonstration-buttons">
        <span data-figure="step">
          {index + 1} of {steps.length}
        </span>
        <IconButton icon={StepBack} label="Step back" onClick={() => player.previous()} />
        <IconButton
          icon={isRunning ? Pause : isAtEnd ? RotateCcw : Play}
          label={isRunning ? "Pause" : isAtEnd ? "Play again" : "Play"}
          onClick={() => (isRunning ? player.pause() : player.resume())}
        />
        <IconButton icon={StepForward} label="Next step" onClick={() => player.next()} />
      </div>
    </>
  );
}

export function Demonstrations({ puzzle, cases }: { puzzle: Puzzle; cases: readonly Demonstration[] }) {
  const [chosen, setChosen] = useState(0);
  return (
    <section class="demonstration" aria-label="Demonstration">
      {cases.length > 1 && (
        <div class="cases">
          {cases.map(({ title }, place) => (
            <button
              key={title}
              type="button"
              class="button"
              aria-pressed={place === chosen}
              onClick={() => setChosen(place)}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      <Player key={chosen} puzzle={puzzle} demonstration={cases[chosen]} />
    </section>
  );
}
