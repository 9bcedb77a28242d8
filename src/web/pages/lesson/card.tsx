// The card under the tutorial's board. It shows the current step's text, how to make the move, and the buttons.
import { ArrowRight, CircleAlert, CircleCheck, Lightbulb, Undo2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { splitAtKeys } from "../../../core/contract/lesson.ts";
import { keyLabel } from "../../../play/labels.ts";
import { playerFeedback } from "../../../play/messages.ts";
import type { LessonModel } from "./model.ts";

function Instructions({ model }: { model: LessonModel }) {
  const { step } = model.tutorial;
  const { lastMessage } = model.tutorial.play;
  if (lastMessage) return <p class="instructions feedback">{playerFeedback(lastMessage)}</p>;
  if (model.isTouching.value) return <p class="instructions">{step.instructions.touch}</p>;
  return (
    <>
      <p class="instructions">{step.instructions.mouse}</p>
      <p class="keys">
        {splitAtKeys(step.instructions.keys).map((piece, place) =>
          place % 2 ? <kbd key={place}>{keyLabel(piece)}</kbd> : piece,
        )}
      </p>
    </>
  );
}

function StepButtons({ model }: { model: LessonModel }) {
  const { phase, wantsUndo, canUndo } = model.tutorial;
  if (phase !== "playing") {
    return (
      <button type="button" class="button primary continue" onClick={() => model.advance()}>
        {phase === "done" ? "Next" : "Try again"}
        {phase === "done" ? <ArrowRight size={18} aria-hidden="true" /> : <Undo2 size={18} aria-hidden="true" />}
      </button>
    );
  }
  return (
    <>
      <button
        type="button"
        class={wantsUndo ? "button primary suggested" : "icon-button"}
        disabled={!canUndo}
        onClick={() => model.dispatch({ command: "undo" })}
      >
        <Undo2 size={18} aria-hidden="true" /> Undo
      </button>
      <button type="button" class="icon-button" onClick={() => model.dispatch({ command: "hint" })}>
        <Lightbulb size={18} aria-hidden="true" /> Show me
      </button>
    </>
  );
}

export function StepCard({ model }: { model: LessonModel }) {
  const { tutorial, board, announcement, isTouching } = model;
  const viewport = board.camera.value?.viewport;
  // The text comes one frame after the board's first size. A screen reader only reads text that is added after its live
  // region. Also, long text shrinks the board, and the browser reports an error if that happens while it handles a resize.
  const [showsText, setShowsText] = useState(false);
  useEffect(() => setShowsText(viewport !== undefined), [viewport]);
  const { phase, step, text, index, lesson } = tutorial;
  const Icon = phase === "done" ? CircleCheck : phase === "wrong" && CircleAlert;
  return (
    <section class={`step ${phase}`} aria-label="This step">
      <div role="status" aria-atomic="false">
        {showsText && viewport && (
          <>
            <h2 key={`${index} ${phase}`}>
              {Icon && <Icon class="step-icon" size={22} aria-hidden="true" />}
              <span class="visually-hidden">{`Step ${index + 1} of ${lesson.steps.length}${phase === "done" ? ", done" : ""}: `}</span>
              {phase === "wrong" ? "Not quite" : step.title}
            </h2>
            <p class="text">{text}</p>
            {phase === "playing" && <Instructions model={model} />}
            {phase !== "playing" && !isTouching.value && (
              <p class="keys">
                <kbd>Enter</kbd> {phase === "done" ? "goes on." : "takes the move back."}
              </p>
            )}
            <p class="visually-hidden">{tutorial.movePrompt(viewport)?.description}</p>
          </>
        )}
      </div>
      <div class="message-buttons">
        <StepButtons model={model} />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </section>
  );
}
