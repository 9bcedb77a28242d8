// Starts a game's reverse game, and stores it with the forward game after every move. A front end plays the reverse
// game through a `PlayController` of its own, which has no save.
import { throwMissing } from "../../core/contract/features.ts";
import type { Game } from "../../core/game/game.ts";
import { HELP, type Solution, toRecord } from "../../core/game/record.ts";
import { measureSolution } from "../../core/solutions/measure.ts";
import type { Result } from "../../core/util/result.ts";
import type { PlayController } from "../controller.ts";
import { Session } from "../session.ts";
import { helpOf, REVERSE_GAME, reverseGameOf } from "./meeting.ts";
import { unusedName } from "./snapshots.ts";

/** What the forward game says when the player comes back to it from a reverse game. */
const MARKS_EXPLAINED = "The marked squares show your reverse game. If you reach its position, the two are joined.";

/**
 * Returns the reverse game with which a game should open, because the player has no forward moves to see: the one in
 * progress, or else the first in a file that has only reverse games.
 */
export function reverseGameToOpen({ session: { game }, source }: PlayController): Solution | undefined {
  const { solutions = [] } = game.about;
  if (game.stepCount > 0) return undefined;
  const isOnlyContent = !source.place && !game.hadHelp(HELP.restarted) && solutions.every(({ isReverse }) => isReverse);
  return reverseGameOf(game) ?? (isOnlyContent ? solutions.at(0) : undefined);
}

/** Makes the session of a stored reverse game, or of a new one. A forward game that has ended is restarted first. */
export function reverseSession(forward: PlayController, stored: Solution | undefined): Result<Session> {
  const { puzzle, session } = forward;
  const reversePlay = puzzle.reversePlay ?? throwMissing(puzzle, "reversePlay");
  if (session.game.isOver) forward.dispatch({ command: "restart" });
  const { level, state } = session.game;
  const all = stored?.moves ?? [];
  // A finished reverse game opens at its start, as a solution does.
  const position = stored?.position ?? (stored && measureSolution(puzzle, level, stored) ? 0 : all.length);
  const reverse = reversePlay.puzzleFor(state);
  const game = { level, moves: all.slice(0, position), redo: all.slice(position), help: stored ? helpOf(stored) : [] };
  const environment = { settings: () => session.inputContext.settings, seed: () => session.newSeed() };
  return Session.from(reverse, { record: toRecord(reverse, game) }, environment);
}

/** Makes `reverse` the game's reverse game in progress. Another one that it replaces is kept as a snapshot. */
function store(game: Game, reverse: Game, replacesOther: boolean): void {
  const { moves = [], redo = [], help } = reverse.record();
  const old = reverseGameOf(game);
  const others = game.about.solutions?.filter((one) => one !== old) ?? [];
  if (old && replacesOther) others.push({ ...old, title: unusedName(game, "Earlier reverse game") });
  const notes = replacesOther ? undefined : old?.notes;
  const stored = {
    title: REVERSE_GAME,
    notes,
    moves: [...moves, ...redo],
    position: moves.length,
    isReverse: true,
    help,
  };
  game.storeSolutions([...others, stored]);
}

/**
 * Stores the reverse game after each change, and calls `onMeet` when it has met the forward game. `opened` is what the
 * reverse game was started from.
 */
export function followReverseGame(
  forward: PlayController,
  reverse: PlayController,
  opened: Solution | undefined,
  onMeet: () => void,
): void {
  let replacesOther = opened !== reverseGameOf(forward.session.game);
  reverse.subscribe((event) => {
    if (event.type !== "moved") return;
    store(forward.session.game, reverse.session.game, replacesOther);
    replacesOther = false;
    forward.refresh();
    if (forward.meeting.hasMet) onMeet();
  });
}

/** Goes on with the forward game after reverse play. If the two have met, they are joined. */
export function returnToForwardGame(forward: PlayController): void {
  forward.meeting.join();
  if (forward.meeting.overlay.length > 0) forward.say(MARKS_EXPLAINED);
}
