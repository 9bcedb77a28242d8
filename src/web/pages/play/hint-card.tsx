// The parts of the message card that teach: the buttons of a hint's steps and of a technique's playback, and the links
// that lead from a hint, a warning or a review to a technique's lesson.
import { ChevronLeft, GraduationCap, RotateCcw, X } from "lucide-preact";
import { techniqueHelp } from "../../../core/game/record.ts";
import { type Explanation, HINT_STEPS, type HintStep } from "../../../core/teaching/explanation.ts";
import type { Playback } from "../../../play/playback.ts";
import { IconButton } from "../../ui/controls.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { GamePlaybackButtons } from "./controls/playback-buttons.tsx";
import type { PlayModel } from "./model.ts";
import "./hint-card.css";

/** The label of the button that leads to each step. */
const STEP_LABELS: Readonly<Record<HintStep, string>> = { look: "Where?", why: "Why?", move: "Show me" };

/** Names a stage and a technique. The technique is a link to its lesson, from which the player can come back. */
export function TechniqueLink({
  model,
  stage,
  technique,
}: { model: PlayModel } & Pick<Explanation, "stage" | "technique">) {
  const words = (
    <span>
      {stage && <small>{stage}</small>} {technique?.name}
    </span>
  );
  if (!technique || !model.puzzle.techniques)
    return stage || technique ? <span class="technique-link">{words}</span> : null;
  return (
    <a class="technique-link" href={model.lessonRoute(technique.id)} title="Open the lesson of this technique">
      <GraduationCap size={18} aria-hidden="true" />
      {words}
    </a>
  );
}

/** The buttons of a hint that comes in steps. "Do it" is there at every step, for a player who only wants the move. */
export function HintButtons({ model, step, canFollow }: { model: PlayModel; step: HintStep; canFollow: boolean }) {
  const { assistant } = model.play;
  const explanation = assistant.hint?.explanation;
  const place = HINT_STEPS.indexOf(step);
  const next = HINT_STEPS.at(place + 1);
  return (
    <>
      <TechniqueLink model={model} stage={explanation?.stage} technique={explanation?.technique} />
      {place > 0 && (
        <IconButton
          icon={ChevronLeft}
          label="One step back"
          onClick={() => assistant.showHintStep(HINT_STEPS[place - 1])}
        />
      )}
      {canFollow && (
        <button
          key="follow"
          type="button"
          class={next ? "button" : "button primary"}
          onClick={() => assistant.followHint()}
        >
          Do it
        </button>
      )}
      {next && (
        <button key="next" type="button" class="button primary" onClick={() => assistant.showHintStep(next)}>
          {STEP_LABELS[next]}
        </button>
      )}
    </>
  );
}

/** The buttons that pause, step and repeat a technique of several moves. */
export function TechniqueButtons({ model, playback }: { model: PlayModel; playback: Playback }) {
  const { isFinished, done, moves, explanation } = playback;
  const again = <IconButton icon={RotateCcw} label="Again" onClick={() => playback.replay()} />;
  if (isFinished)
    return (
      <>
        <TechniqueLink model={model} stage={explanation?.stage} technique={explanation?.technique} />
        {again}
        <button type="button" class="button primary" onClick={() => model.dispatch({ command: "hint" })}>
          Next hint
        </button>
      </>
    );
  return (
    <div class="playback">
      <span data-figure="played">
        Move {done + 1} of {moves.length}
      </span>
      <GamePlaybackButtons model={model} playback={playback} />
      {again}
      <IconButton icon={X} label="Stop" onClick={() => model.play.assistant.dismiss()} />
    </div>
  );
}

/**
 * Points from the end of a game to a lesson: that of the technique which the review names, or else that of the hardest
 * technique which a hint or a warning named during the game.
 */
export function LessonAdvice({ model }: { model: PlayModel }) {
  const { puzzle, session, assistant } = model.play;
  const { game } = session;
  const needed = useAsync(`${game.helpCount}`, async () => {
    if (game.helpCount === 0) return undefined;
    // Without the guide, as when a new release has replaced its file, the game simply ends without advice.
    const guide = await puzzle.techniques?.().catch(() => undefined);
    return guide?.techniques.findLast(({ id }) => game.hadHelp(techniqueHelp(id)));
  });
  const missed = assistant.analysis.review?.technique;
  const technique = missed ?? needed;
  if (!technique) return null;
  return (
    <p class="lesson-advice">
      {missed ? "A technique that would have helped: " : "A technique to practise: "}
      <a href={model.lessonRoute(technique.id)}>{technique.name}</a>.
    </p>
  );
}
