// The tutorial's page. It shows a progress bar, the board and the current step, and then the completion screen.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { handleKey } from "../../../board/keys.ts";
import { lessonOfRules, settingsAfterMeeting } from "../../../play/level-rules.ts";
import { Tutorial } from "../../../play/tutorial.ts";
import { findPuzzle, type Listing } from "../../../puzzles/index.ts";
import { GALLERY } from "../../app/routes.ts";
import { accentStyle, changeSettings } from "../../app/settings.ts";
import { Board, focusBoard } from "../../ui/board.tsx";
import { Heading } from "../play/bars.tsx";
import { StepCard } from "./card.tsx";
import { CompletionScreen } from "./completion.tsx";
import { GestureDemo } from "./gesture-demo.tsx";
import { LessonModel } from "./model.ts";
import "./lesson.css";

function attach(model: LessonModel): () => void {
  const listen = (event: KeyboardEvent) => handleKey(event, (key) => model.handleKey(key, event.repeat));
  addEventListener("keydown", listen);
  return () => removeEventListener("keydown", listen);
}

function Progress({ tutorial: { lesson, index, phase } }: { tutorial: Tutorial }) {
  const done = index + Number(phase === "done" || phase === "over");
  return (
    <div class="step-progress" aria-hidden="true">
      {lesson.steps.map(({ title }, place) => (
        <i key={title} class={place < done ? "done" : place === index ? "current" : ""} />
      ))}
    </div>
  );
}

function LessonPage({ listing, model }: { listing: Listing; model: LessonModel }) {
  const { tutorial } = model;
  const { phase, index, lesson, session } = tutorial;
  useLayoutEffect(() => attach(model), [model]);
  // The focused button disappears when the phase changes, so the focus goes back to the board.
  useEffect(() => focusBoard(), [phase, session.game.step]);
  // The step is kept in the page's entry of the browser's history, so that a reload comes back to it.
  useEffect(() => history.replaceState({ tutorialStep: index }, ""), [index]);
  useEffect(() => {
    document.title = `${listing.name} tutorial`;
  }, [listing]);
  return (
    <div class="lesson" style={accentStyle(listing)}>
      <header class="top-bar">
        <Heading
          name={listing.name}
          subtitle={phase === "over" ? "Tutorial" : `Tutorial · ${index + 1} of ${lesson.steps.length}`}
        />
        {phase !== "over" && (
          <button type="button" class="button" title="Skip the tutorial (Esc)" onClick={() => model.leave()}>
            Skip
          </button>
        )}
      </header>
      <main>
        <Progress tutorial={tutorial} />
        {phase === "over" ? (
          <CompletionScreen model={model} name={listing.name} />
        ) : (
          <>
            <div class="boards">
              <Board board={model.board} name={listing.name} />
              <GestureDemo model={model} />
            </div>
            <StepCard model={model} />
          </>
        )}
      </main>
    </div>
  );
}

/**
 * Returns the tutorial of the puzzle that `nextRoute` names, or an address to go to if there is no such tutorial. With
 * `ruleIds`, it has only the steps for those level rules.
 */
export async function lessonPage(nextRoute: string, ruleIds?: readonly string[]) {
  const listing = nextRoute.split(/[/?]/).map(findPuzzle).find(Boolean);
  if (!listing) return GALLERY;
  const puzzle = await listing.load();
  if (!puzzle.lesson) return nextRoute;
  const rules = puzzle.levelRules?.filter(({ id }) => ruleIds?.includes(id)) ?? [];
  if (ruleIds && rules.length === 0) return nextRoute;
  if (ruleIds) changeSettings(puzzle.id, settingsAfterMeeting(rules));
  const lesson = ruleIds ? lessonOfRules(await puzzle.lesson(), rules) : await puzzle.lesson();
  const model = new LessonModel(new Tutorial(puzzle, lesson, history.state?.tutorialStep), nextRoute);
  return { page: <LessonPage key={nextRoute} listing={listing} model={model} /> };
}
