import { ArrowRight, CircleAlert, CircleCheck, Lightbulb, Undo2 } from "lucide-preact";
import { keyLabel } from "../../core/labels.ts";
import { piecesOf } from "../../core/lesson.ts";
import type { Classroom } from "./classroom.ts";

function How({ classroom }: { classroom: Classroom }) {
  const { step, said } = classroom.tutor;
  if (said) return <p class="how said">{said}</p>;
  if (classroom.isTouching.value) return <p class="how">{step.how.touch}</p>;
  return (
    <>
      <p class="how">{step.how.mouse}</p>
      <p class="keys">
        {piecesOf(step.how.keys).map((piece, place) => (place % 2 ? <kbd key={place}>{keyLabel(piece)}</kbd> : piece))}
      </p>
    </>
  );
}

function Answers({ classroom }: { classroom: Classroom }) {
  const { phase, wantsUndo, canUndo } = classroom.tutor;
  if (phase !== "playing") {
    return (
      <button type="button" class="button primary onward" onClick={() => classroom.goOn()}>
        {phase === "done" ? "Next" : "Try again"}
        {phase === "done" ? <ArrowRight size={18} aria-hidden="true" /> : <Undo2 size={18} aria-hidden="true" />}
      </button>
    );
  }
  return (
    <>
      <button
        type="button"
        class={wantsUndo ? "button primary wanted" : "icon-button"}
        disabled={!canUndo}
        onClick={() => classroom.react({ command: "undo" })}
      >
        <Undo2 size={18} aria-hidden="true" /> Undo
      </button>
      <button type="button" class="icon-button" onClick={() => classroom.react({ command: "hint" })}>
        <Lightbulb size={18} aria-hidden="true" /> Show me
      </button>
    </>
  );
}

/** The step's words, and the buttons that answer them. */
export function StepCard({ classroom }: { classroom: Classroom }) {
  const { tutor, viewport, announcement, isTouching } = classroom;
  const { phase, step, text, index, lesson } = tutor;
  const Icon = phase === "done" ? CircleCheck : phase === "wrong" && CircleAlert;
  return (
    <section class={`step ${phase}`} aria-label="This step">
      <div role="status" aria-atomic="false">
        {/* Words that were there before the region was would not be read out. */}
        {viewport.value && (
          <>
            <h2 key={`${index} ${phase}`}>
              {Icon && <Icon class="verdict-sign" size={22} aria-hidden="true" />}
              <span class="unseen">{`Step ${index + 1} of ${lesson.steps.length}${phase === "done" ? ", done" : ""}: `}</span>
              {phase === "wrong" ? "Not quite" : step.title}
            </h2>
            <p class="text">{text}</p>
            {phase === "playing" && <How classroom={classroom} />}
            {phase !== "playing" && !isTouching.value && (
              <p class="keys">
                <kbd>Enter</kbd> {phase === "done" ? "goes on." : "takes the move back."}
              </p>
            )}
            <p class="unseen">{tutor.cue(viewport.value)?.words}</p>
          </>
        )}
      </div>
      <div class="answers">
        <Answers classroom={classroom} />
      </div>
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </section>
  );
}
