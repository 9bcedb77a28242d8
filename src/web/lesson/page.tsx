import { useEffect, useLayoutEffect } from "preact/hooks";
import { Tutor } from "../../core/tutor.ts";
import { findPuzzle, type Listing } from "../../puzzles/index.ts";
import { Board, focusBoard } from "../board/board.tsx";
import { handleKey } from "../board/keys.ts";
import { Heading } from "../play/bars.tsx";
import { GALLERY } from "../route.ts";
import { accentStyle } from "../settings.ts";
import { StepCard } from "./card.tsx";
import { Classroom } from "./classroom.ts";
import { Finale } from "./finale.tsx";
import { Finger } from "./finger.tsx";
import "./lesson.css";

function attach(classroom: Classroom): () => void {
  const listen = (event: KeyboardEvent) => handleKey(event, (key) => classroom.press(key, event.repeat));
  addEventListener("keydown", listen);
  return () => {
    removeEventListener("keydown", listen);
    classroom.stage.stop();
  };
}

function Progress({ tutor: { lesson, index, phase } }: { tutor: Tutor }) {
  const done = index + Number(phase === "done" || phase === "over");
  return (
    <div class="pips" aria-hidden="true">
      {lesson.steps.map(({ title }, place) => (
        <i key={title} class={place < done ? "done" : place === index ? "current" : ""} />
      ))}
    </div>
  );
}

function LessonPage({ listing, classroom }: { listing: Listing; classroom: Classroom }) {
  const { tutor } = classroom;
  const { phase, index, lesson, session } = tutor;
  useLayoutEffect(() => attach(classroom), [classroom]);
  // The button that had the focus has gone with its phase.
  useEffect(() => focusBoard(), [phase, session.game.step]);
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
          <button type="button" class="button" title="Skip the tutorial (Esc)" onClick={() => classroom.leave()}>
            Skip
          </button>
        )}
      </header>
      <main>
        <Progress tutor={tutor} />
        {phase === "over" ? (
          <Finale classroom={classroom} name={listing.name} />
        ) : (
          <>
            <div class="boards">
              <Board handler={classroom} name={listing.name} />
              <Finger classroom={classroom} />
            </div>
            <StepCard classroom={classroom} />
          </>
        )}
      </main>
    </div>
  );
}

/** The tutorial of the puzzle that a route names, which then leads on to that route. */
export async function lessonPage(onward: string) {
  const listing = onward.split(/[/?]/).map(findPuzzle).find(Boolean);
  if (!listing) return GALLERY;
  const puzzle = await listing.load();
  const lesson = await puzzle.lesson();
  return {
    page: <LessonPage key={onward} listing={listing} classroom={new Classroom(new Tutor(puzzle, lesson), onward)} />,
  };
}
