// The controls under the board of a replay: the timeline with its marks, and the buttons.
import { ChevronLeft, ChevronRight, Eye, Hand, Pause, Play, SkipBack, SkipForward } from "lucide-preact";
import { formatTime } from "../../../core/game/high-scores.ts";
import { largeScreen } from "../../app/settings.ts";
import { IconButton } from "../../ui/controls.tsx";
import { describeMoment, MomentSign } from "../review/moments.tsx";
import { REPLAY_SPEEDS, type WatchModel } from "./model.ts";

/** The marks are for a pointer. The keyboard reaches the same moments through the buttons and the review's list. */
function Marks({ model }: { model: WatchModel }) {
  const share = (ms: number) => `${(100 * ms) / (model.durationMs || 1)}%`;
  return (
    <div class="marks">
      {model.moments.value.map((moment, index) => (
        <button
          key={index}
          type="button"
          class={moment.kind}
          tabIndex={-1}
          style={{
            left: share(moment.startMs),
            width: moment.kind === "pause" ? share(moment.endMs - moment.startMs) : undefined,
          }}
          title={describeMoment(moment)}
          aria-label={describeMoment(moment)}
          onClick={() => model.pauseBefore(moment.move)}
        >
          <MomentSign kind={moment.kind} />
        </button>
      ))}
    </div>
  );
}

/** The slider has this many steps, so that an arrow key moves it by a useful amount in a game of any length. */
const SLIDER_STEPS = 1000;

function Slider({ model }: { model: WatchModel }) {
  const { player } = model;
  const { ms, durationMs, isAtEnd } = player;
  const seek = (step: number) =>
    step === SLIDER_STEPS ? model.pauseBefore(Infinity) : player.seek((durationMs * step) / SLIDER_STEPS);
  return (
    <>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${Math.floor(ms / 1000)} of ${Math.floor(durationMs / 1000)} seconds`}
        max={SLIDER_STEPS}
        value={isAtEnd ? SLIDER_STEPS : Math.round((SLIDER_STEPS * ms) / (durationMs || 1))}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <b role="timer">{formatTime(ms)}</b>
    </>
  );
}

/** While the replay runs, the line changes too fast to be read out. */
const MessageLine = ({ model }: { model: WatchModel }) => (
  <p role="status" aria-live={model.isRunning.value ? "off" : "polite"}>
    {model.message.value}
  </p>
);

export function ReplayControls({ model }: { model: WatchModel }) {
  const isRunning = model.isRunning.value;
  return (
    <section class="replay-controls" aria-label="Replay controls">
      <MessageLine model={model} />
      <div class="timeline">
        <Marks model={model} />
        <Slider model={model} />
      </div>
      <div class="transport">
        <IconButton icon={SkipBack} label="Previous mark" onClick={() => model.jump(-1)} />
        <IconButton icon={ChevronLeft} label="One move back" onClick={() => model.step(-1)} />
        <IconButton
          icon={isRunning ? Pause : Play}
          label={isRunning ? "Pause" : "Play"}
          onClick={() => model.player.toggle()}
        />
        <IconButton icon={ChevronRight} label="One move on" onClick={() => model.step(1)} />
        <IconButton icon={SkipForward} label="Next mark" onClick={() => model.jump(1)} />
        <select
          aria-label="Speed"
          value={model.speed.value}
          onChange={({ currentTarget }) => model.setSpeed(Number(currentTarget.value))}
        >
          {REPLAY_SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </div>
      <div class="replay-actions">
        <button
          type="button"
          class="button"
          title="Show the odds and the safe cells (X)"
          aria-pressed={model.play.assistant.analysis.isInsightOn}
          onClick={() => model.toggleOdds()}
        >
          <Eye size={18} aria-hidden="true" /> Odds
        </button>
        <button
          type="button"
          class="button"
          title="Play on from here, in a new game (T)"
          onClick={() => model.takeOver()}
        >
          <Hand size={18} aria-hidden="true" /> Take over
        </button>
        {!largeScreen.value && model.review.value && (
          <button type="button" class="button" onClick={() => model.togglePanel("review")}>
            Review
          </button>
        )}
      </div>
    </section>
  );
}
