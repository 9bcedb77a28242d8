// The buttons that pause, step and change the speed of the moves of a solver or a bot.
import { Pause, Play, StepForward } from "lucide-preact";
import { type Playback, SPEEDS } from "../../../../play/playback.ts";
import { IconButton } from "../../../ui/controls.tsx";
import type { PlayModel } from "../model.ts";

interface PlaybackButtonsProps {
  readonly isRunning: boolean;
  readonly speed: number;
  toggle(): void;
  step(): void;
  setSpeed(speed: number): void;
}

export function PlaybackButtons({ isRunning, speed, toggle, step, setSpeed }: PlaybackButtonsProps) {
  return (
    <>
      <IconButton icon={isRunning ? Pause : Play} label={isRunning ? "Hold" : "Go on"} onClick={toggle} />
      <IconButton icon={StepForward} label="One move" onClick={step} />
      <button
        type="button"
        class="icon-button"
        title="Speed"
        onClick={() => setSpeed(SPEEDS.find((faster) => faster > speed) ?? SPEEDS[0])}
      >
        <span class="visually-hidden">Speed </span>
        {speed}×
      </button>
    </>
  );
}

/** The buttons for a solution or a technique that the game is playing. */
export function GamePlaybackButtons({ model, playback }: { model: PlayModel; playback: Playback }) {
  const setSpeed = (chosen: number) => {
    playback.speed = chosen;
    model.play.refresh();
  };
  return (
    <PlaybackButtons
      isRunning={playback.isRunning}
      speed={playback.speed}
      setSpeed={setSpeed}
      toggle={() => model.dispatch({ command: "solve" })}
      step={() => playback.step()}
    />
  );
}
