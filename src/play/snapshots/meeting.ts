// Joins a game with its reverse game when the two meet. The reverse game in progress is stored among the game's
// solutions, so it is saved, exported and backed up together with the game.
import type { Overlay } from "../../core/contract/report.ts";
import type { Game } from "../../core/game/game.ts";
import { HELP, type Solution } from "../../core/game/record.ts";
import { success } from "../../core/util/result.ts";
import type { PlayContext } from "../events.ts";

/** The title of the reverse game in progress. It is stored, and must not change. */
export const REVERSE_GAME = "Reverse game";

/** Returns the reverse game in progress. A file may have another of the same title, but without a position. */
export const reverseGameOf = ({ about }: Game): Solution | undefined =>
  about.solutions?.find(
    ({ isReverse, title, position }) => isReverse && title === REVERSE_GAME && position !== undefined,
  );

/** Returns stored moves without those that were undone. */
export const madeMoves = ({ moves, position }: Solution): readonly string[] => moves.slice(0, position);

/** Returns the help that stored moves bring with them. Moves that were not made in Fivefold count as loaded. */
export const helpOf = ({ help }: Solution): readonly string[] => help ?? [HELP.loaded];

export class MeetingWatcher {
  readonly #context: PlayContext;
  readonly #marks = new WeakMap<Solution, Overlay>();

  constructor(context: PlayContext) {
    this.#context = context;
  }

  /** The marks that show how far the reverse game has come. */
  get overlay(): Overlay {
    const { puzzle, game } = this.#context.session;
    const stored = reverseGameOf(game);
    if (!stored || game.isOver) return [];
    const marks = this.#marks.get(stored) ?? puzzle.reversePlay?.marks(game.level, madeMoves(stored)) ?? [];
    this.#marks.set(stored, marks);
    return marks;
  }

  get hasMet(): boolean {
    return this.#find() !== undefined;
  }

  /** If the two games have met, plays the forward game to its end. The reverse game is then part of it, and is removed. */
  join(): void {
    const meeting = this.#find();
    if (!meeting) return;
    const { session, apply, say } = this.#context;
    const { game } = session;
    const { stored, kept, rest } = meeting;
    game.storeSolutions(game.about.solutions?.filter((one) => one !== stored) ?? []);
    for (const help of helpOf(stored)) game.recordHelp(help);
    // If they met at an earlier position, the solution is a new game, so that the moves after that position are kept.
    if (kept < game.moves.length) {
      const { help, elapsedMs } = game.record();
      const start = { ...game.about, level: game.level, moves: game.moves.slice(0, kept), help, elapsedMs };
      apply(() => session.dispatch({ start: success(start) }));
    }
    apply(() => session.dispatch({ moves: rest }));
    say("Your forward and reverse games met, and have been joined.");
  }

  #find() {
    const { puzzle, game } = this.#context.session;
    const stored = reverseGameOf(game);
    if (!stored || game.isOver) return undefined;
    const meeting = puzzle.reversePlay?.findMeeting(game.level, game.moves, madeMoves(stored));
    return meeting && { ...meeting, stored };
  }
}
