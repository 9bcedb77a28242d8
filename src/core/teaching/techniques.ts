// What a puzzle declares for its Learn page: its techniques, with demonstrations and practice, and the stages of its
// method if it has one. The page must be enough for a newcomer to solve the puzzle without hints.
import type { Budget } from "../contract/budget.ts";
import type { Overlay } from "../contract/report.ts";
import type { GameData } from "../game/record.ts";
import type { Caption, TechniqueName } from "./explanation.ts";

/** One step of a demonstration. Its caption describes the position before its moves, which are then played. */
export interface DemonstrationStep extends Caption {
  /** A step without moves only shows its caption. The last step usually has none, and describes the result. */
  readonly moves?: readonly string[];
  /** For each move, the marks to show once it has been made. Without these, the marks vanish at the first move. */
  readonly overlaysAfter?: readonly Overlay[];
}

/** An example that a small board plays, step by step. The learner can pause it, step through it and repeat it. */
export interface Demonstration<Level = unknown> {
  /** A few words that tell this case from the technique's other cases, such as "From the left". */
  readonly title: string;
  /** The position to start from, which is the one after the game's moves. */
  readonly game: GameData<Level>;
  readonly steps: readonly DemonstrationStep[];
}

/** A still picture that stands in a text, and shows what its words mean. Its caption says what the marks are. */
export interface LessonPicture<Level = unknown> extends Caption {
  readonly title: string;
  /** The picture shows the position after this game's moves. */
  readonly game: GameData<Level>;
  /** How many paragraphs of the text come before the picture. It is at least 1. */
  readonly after: number;
}

/** A fixed sequence of moves, written out for a person to follow and to remember. */
export interface WrittenSequence {
  /** The sequence's name, or the case in which it is used. */
  readonly title: string;
  /** One short instruction for each move, such as "Turn the top ring one wedge to the left." */
  readonly moves: readonly string[];
}

/** Endless positions in which to practise one technique. */
export interface Practice<Level = unknown, Seen = unknown> {
  /**
   * Makes a position whose next hint uses the technique. It is the position after the game's moves, which the learner
   * cannot undo. The same seed always gives the same game. It runs in a worker, and should take well under a second.
   */
  make(seed: string, budget: Budget): GameData<Level> | Promise<GameData<Level>>;
  /**
   * Says what to achieve, but not how. It is called after every move, so that its marks can follow the pieces. `start`
   * is the position that `make` gave.
   */
  task(seen: Seen, start: Seen): Caption;
  /**
   * Returns true once the task is achieved. It is called after every move, so it must not search. Following hints must
   * make it true. The page itself notices a lost game or a dead end.
   */
  isDone(seen: Seen, start: Seen): boolean;
}

/** A rule or a short sequence that a person can remember, with its lesson. */
export interface Technique<Level = unknown, Seen = unknown> extends TechniqueName {
  /** One sentence for the list of techniques, which says what this one achieves. */
  readonly summary: string;
  /** Short paragraphs that say when the technique applies, what to do, and why that works. */
  readonly text: readonly string[];
  readonly pictures?: readonly LessonPicture<Level>[];
  /** The technique's fixed sequences, if it has any. */
  readonly sequences?: readonly WrittenSequence[];
  /** At least one. A technique with several cases has one for each. */
  readonly demonstrations: readonly Demonstration<Level>[];
  readonly practice: Practice<Level, Seen>;
}

/** One stage of a method that solves the whole puzzle. */
export interface MethodStage<Level = unknown> {
  /** The name that hints and `Answer.steps` use for the stage. */
  readonly name: string;
  /** A few sentences that say what the stage achieves, in which order, and how to choose between its techniques. */
  readonly text: string;
  /** The ids of the techniques that the stage uses. */
  readonly techniques: readonly string[];
  /** A position in which the stage has just been finished. The page shows it as a small picture. */
  readonly result?: GameData<Level>;
}

/** Everything on a puzzle's Learn page. */
export interface TechniqueGuide<Level = unknown, Seen = unknown> {
  /** Short paragraphs that give the overall idea, and define the words that the lessons use. */
  readonly introduction: readonly string[];
  /** The pictures that stand in the introduction. */
  readonly pictures?: readonly LessonPicture<Level>[];
  /** The stages in order, for a puzzle that is solved by a method. */
  readonly stages?: readonly MethodStage<Level>[];
  /** From the first that a learner needs to the hardest. */
  readonly techniques: readonly Technique<Level, Seen>[];
}
