// The practice of one technique. It shows one position after another, each with its task, and counts the finished ones.
import { ArrowRight, BookOpen, Lightbulb, RotateCcw, SkipForward, Undo2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { handleKey } from "../../../board/keys.ts";
import { toRecord } from "../../../core/game/record.ts";
import type { Technique } from "../../../core/teaching/techniques.ts";
import { capitalise } from "../../../core/util/text.ts";
import { Session } from "../../../play/session.ts";
import type { PracticeCount } from "../../../store/row-types.ts";
import { addPractice } from "../../../store/scores/practice.ts";
import { jobs } from "../../app/jobs.ts";
import { notify } from "../../app/notices.ts";
import { navigate } from "../../app/routes.ts";
import { accentStyle, settingsOf } from "../../app/settings.ts";
import { randomId, reportSaveFailure, store } from "../../app/storage.ts";
import { focusBoard, refocusBoard } from "../../ui/board.tsx";
import { IconButton } from "../../ui/controls.tsx";
import { Boards } from "../play/boards.tsx";
import { ActionButton, commandButton } from "../play/controls/action-row.tsx";
import { handlePlayKey } from "../play/keyboard.ts";
import { MessageCard } from "../play/message.tsx";
import { MessageRoom } from "../play/message-room.tsx";
import { PanelFrame } from "../play/panels/frame.tsx";
import { isLearnt, type LearnContext, POSITIONS_TO_LEARN, routeWithin } from "./context.ts";
import { Introduction, LearnTopBar, PracticeDots, TechniqueText } from "./parts.tsx";
import { PracticeModel } from "./practice-model.ts";
import "../play/controls/controls.css";
import "../play/layout.css";

interface PracticeProps {
  readonly context: LearnContext;
  readonly technique: Technique;
}

type PositionProps = PracticeProps & { readonly model: PracticeModel; readonly count?: PracticeCount };

/** Opens the model, and connects it to the window's events. Returns a function that disconnects and closes it. */
function attach(model: PracticeModel): () => void {
  const stop = new AbortController();
  const options = { signal: stop.signal };
  const onKey = (key: string) => {
    if (!model.isDone || key !== "Enter") return handlePlayKey(model, key);
    model.dispatch({ command: "new" });
    return true;
  };
  addEventListener("keydown", (event) => handleKey(event, onKey), options);
  addEventListener("pointerup", refocusBoard, options);
  model.open();
  return () => {
    stop.abort();
    model.close();
  };
}

function describeResult(isUnaided: boolean, count?: PracticeCount): string {
  if (!isUnaided) return "That was with help. Try the next one on your own.";
  if (isLearnt(count)) return "You have learnt this technique.";
  return `That is ${count?.unaided ?? 0} of ${POSITIONS_TO_LEARN} without a hint.`;
}

/** The card that takes the message's place when the task is achieved, or the game is lost. */
function ResultCard({ context, technique, model, count }: PositionProps) {
  const { techniques } = context.guide;
  const next = techniques.at(techniques.indexOf(technique) + 1);
  const { isDone } = model;
  return (
    <MessageRoom model={model}>
      <div class={isDone ? "message won" : "message lost"}>
        <div class="words">
          <p role="status">{isDone ? "Well done!" : "That loses."}</p>
          <p class="detail">{isDone ? describeResult(model.isUnaided, count) : "Undo it, or take another position."}</p>
        </div>
        <div class="message-buttons">
          {isDone && isLearnt(count) && (
            <a class="button" href={routeWithin(context, next?.id)}>
              {next ? "Next technique" : "All techniques"}
            </a>
          )}
          <button type="button" class="button primary" onClick={() => model.dispatch({ command: "new" })}>
            Another <ArrowRight size={18} aria-hidden="true" />
          </button>
        </div>
      </div>
    </MessageRoom>
  );
}

function Position(props: PositionProps) {
  const { context, technique, model } = props;
  useLayoutEffect(() => attach(model), [model]);
  useEffect(() => focusBoard(), [model]);
  const { isDone, puzzle } = model;
  const toggleLesson = () => model.togglePanel("help");
  const isLessonOpen = model.panel.value === "help";
  return (
    <>
      <main>
        <div class="board-column">
          <Boards model={model} name={context.listing.name} />
        </div>
        <p class="task" aria-live="polite" tabIndex={-1}>
          {model.task.text}
        </p>
        {isDone || model.play.session.game.isOver ? <ResultCard {...props} /> : <MessageCard model={model} />}
        <div class="action-row labelled-icons">
          <IconButton {...commandButton(model, "restart", RotateCcw, "Restart")} disabled={isDone || !model.canUndo} />
          <IconButton {...commandButton(model, "undo", Undo2, "Undo")} disabled={isDone || !model.canUndo} />
          {puzzle.input.actions
            .filter((action) => action.button && action.icon)
            .map((action) => (
              <ActionButton key={action.label} model={model} action={action} />
            ))}
          <IconButton {...commandButton(model, "hint", Lightbulb, "Hint")} disabled={isDone} />
          <IconButton showsLabel icon={BookOpen} label="Lesson" pressed={isLessonOpen} onClick={toggleLesson} />
          <IconButton {...commandButton(model, "new", SkipForward, "Skip")} />
        </div>
      </main>
      {isLessonOpen && (
        <PanelFrame title={technique.name} onClose={toggleLesson}>
          <TechniqueText puzzle={context.puzzle} technique={technique} />
          <Introduction context={context} isOpen={false} />
        </PanelFrame>
      )}
    </>
  );
}

export function TechniquePractice({ context, technique }: PracticeProps) {
  const { listing, puzzle, counts } = context;
  const lesson = routeWithin(context, technique.id);
  const [seed, setSeed] = useState(randomId);
  const [model, setModel] = useState<PracticeModel>();
  const [count, setCount] = useState(counts.get(technique.id));
  useEffect(() => {
    const stop = new AbortController();
    const host = {
      leave: () => navigate(lesson),
      lessonRoute: (id?: string) => routeWithin(context, id),
      next: () => setSeed(randomId()),
      onDone(isUnaided: boolean) {
        addPractice(store.backend, puzzle.id, technique.id, isUnaided).then(setCount, (error) =>
          reportSaveFailure("Your practice", error),
        );
      },
    };
    const job = { task: "makePractice", puzzle: puzzle.id, input: { technique: technique.id, seed } } as const;
    jobs.foreground.run(job, { signal: stop.signal }).then((made) => {
      if (!made) return;
      const environment = { settings: () => settingsOf(puzzle.id), seed: randomId };
      const session = made.ok ? Session.from(puzzle, { record: toRecord(puzzle, made.value) }, environment) : made;
      if (session.ok) setModel(new PracticeModel(session.value, technique.practice, host));
      else notify(capitalise(session.problem.cause), "error", { label: "Try again", run: host.next });
    });
    return () => stop.abort();
  }, [seed]);
  return (
    <div class="play game practice" style={accentStyle(listing)}>
      <LearnTopBar
        context={context}
        title={technique.name}
        subtitle="Practice"
        up={{ route: lesson, label: "Back to the lesson" }}
      >
        <PracticeDots count={count} />
      </LearnTopBar>
      {model ? (
        <Position key={model} {...{ context, technique, model, count }} />
      ) : (
        <main>
          <p class="task" role="status">
            Making a position…
          </p>
        </main>
      )}
    </div>
  );
}
