// The parts that the screens of the Learn page share: the top bar, a technique's progress, and its text.
import { ArrowLeft, Check } from "lucide-preact";
import { type ComponentChildren, Fragment } from "preact";
import { useEffect } from "preact/hooks";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { finalObservation } from "../../../core/files/format.ts";
import type { LessonPicture, Technique } from "../../../core/teaching/techniques.ts";
import { range } from "../../../core/util/lists.ts";
import type { PracticeCount } from "../../../store/row-types.ts";
import { Preview } from "../../ui/canvas.tsx";
import { isLearnt, type LearnContext, POSITIONS_TO_LEARN } from "./context.ts";

interface TopBarProps {
  readonly context: LearnContext;
  readonly title: string;
  readonly subtitle: string;
  /** Where the arrow leads, and what that page is called. */
  readonly up: { readonly route: string; readonly label: string };
  readonly children?: ComponentChildren;
}

export function LearnTopBar({ context, title, subtitle, up, children }: TopBarProps) {
  useEffect(() => {
    document.title = `${title} · ${subtitle}`;
  }, [title, subtitle]);
  return (
    <header class="top-bar">
      <a class="icon-button" href={up.route} aria-label={up.label} title={up.label}>
        <ArrowLeft size={20} aria-hidden="true" />
      </a>
      <div class="heading">
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </div>
      {children}
      {context.game && (
        <a class="button" href={context.game} aria-label="Back to the game">
          <span class="wide-only">Back to the game</span>
          <span class="narrow-only">Game</span>
        </a>
      )}
    </header>
  );
}

export function describePractice(count?: PracticeCount): string {
  if (!count) return "Not practised yet";
  return `${isLearnt(count) ? "Learnt. " : ""}${count.finished} practised, ${count.unaided} without a hint`;
}

/** Shows a dot for each position that is needed to learn a technique, and a tick once they are all done. */
export function PracticeDots({ count }: { count?: PracticeCount }) {
  const label = describePractice(count);
  return (
    <span class="practice-dots" role="img" aria-label={label} title={label}>
      {isLearnt(count) ? (
        <Check size={22} strokeWidth={3.5} aria-hidden="true" />
      ) : (
        range(POSITIONS_TO_LEARN).map((place) => (
          <i
            key={place}
            class={place < (count?.unaided ?? 0) ? "unaided" : place < (count?.finished ?? 0) ? "aided" : ""}
          />
        ))
      )}
    </span>
  );
}

const Pictures = ({ puzzle, pictures }: { puzzle: Puzzle; pictures: readonly LessonPicture[] }) => (
  <div class="lesson-pictures">
    {pictures.map(({ title, text, game, overlay }) => (
      <figure key={title}>
        <div role="img" aria-label={title}>
          <Preview puzzle={puzzle} seen={finalObservation(puzzle.rules, game)} overlay={overlay} />
        </div>
        <figcaption>
          <b>{title}</b> {text}
        </figcaption>
      </figure>
    ))}
  </div>
);

interface ParagraphsProps {
  readonly puzzle: Puzzle;
  readonly text: readonly string[];
  readonly pictures?: readonly LessonPicture[];
}

const Paragraphs = ({ puzzle, text, pictures = [] }: ParagraphsProps) => (
  <>
    {text.map((paragraph, place) => {
      const following = pictures.filter(({ after }) => after === place + 1);
      return (
        <Fragment key={paragraph}>
          <p>{paragraph}</p>
          {following.length > 0 && <Pictures puzzle={puzzle} pictures={following} />}
        </Fragment>
      );
    })}
  </>
);

/** The guide's introduction, which defines the words of the lessons. It can be folded away once it has been read. */
export const Introduction = ({ context, isOpen }: { context: LearnContext; isOpen: boolean }) => (
  <details class="introduction" open={isOpen}>
    <summary>The idea and its words</summary>
    <Paragraphs puzzle={context.puzzle} text={context.guide.introduction} pictures={context.guide.pictures} />
  </details>
);

export function TechniqueText({ puzzle, technique }: { puzzle: Puzzle; technique: Technique }) {
  const { text, pictures, sequences = [] } = technique;
  return (
    <div class="technique-text">
      <Paragraphs puzzle={puzzle} text={text} pictures={pictures} />
      {sequences.map(({ title, moves }) => (
        <figure key={title} class="sequence">
          <figcaption>{title}</figcaption>
          <ol>
            {moves.map((move, place) => (
              <li key={place}>{move}</li>
            ))}
          </ol>
        </figure>
      ))}
    </div>
  );
}
