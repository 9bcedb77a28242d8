// Creates the games in which a designer tries a draft: a test game, and a walk-through, which is a test game that shows
// a hint in every position.
import { effect, untracked } from "@preact/signals";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { type GameData, toRecord } from "../../../core/game/record.ts";
import { type Result, success } from "../../../core/util/result.ts";
import { isSameJson } from "../../../play/editing/history.ts";
import { toHintPlan, toStoredLine, type WalkThrough } from "../../../play/editing/walk-through.ts";
import { Session } from "../../../play/session.ts";
import { settingsOf } from "../../app/settings.ts";
import { randomId } from "../../app/storage.ts";
import { PlayModel } from "../play/model.ts";

/**
 * Asks for a hint in each new position, so that someone with a physical puzzle only has to press one button per move.
 * The hints follow the solution in `start`, and `onMove` receives each new state. Returns a function that stops this.
 */
export function hintEveryMove(
  testGame: PlayModel,
  start: WalkThrough,
  onMove: (place: WalkThrough) => void,
): () => void {
  const { level } = testGame.play.session.game;
  let { line, techniqueStart } = start;
  const { byMethod } = start;
  let hintedState: unknown;
  let hasSteps = false;
  let plan: unknown = toHintPlan(testGame.puzzle, start);
  const { assistant } = testGame.play;
  assistant.plan = plan;
  assistant.followsShortest = !byMethod;
  assistant.firstHintStep = "move";
  assistant.waitsForEachMove = true;
  const showHint = async () => {
    if (techniqueStart !== undefined) await assistant.resumeTechnique(techniqueStart);
    if (!assistant.playback && !assistant.hint) testGame.dispatch({ command: "hint" });
  };
  return effect(() => {
    const { session } = testGame.play;
    const { state, status } = session.game;
    const hasMoved = state !== hintedState;
    if (hasMoved && hintedState !== undefined)
      techniqueStart = assistant.playback?.explanation && assistant.playback.firstStep;
    // Each hint brings its own copy of the plan.
    const hasNewPlan = !isSameJson(assistant.plan, plan);
    [hintedState, plan] = [state, assistant.plan];
    if (hasNewPlan && !byMethod) line = toStoredLine(session.game, plan);
    if (hasMoved && status === "playing" && !assistant.playback) queueMicrotask(showHint);
    // A key such as Randomize or Restart puts another game on the board. Pressing it by mistake must not overwrite the
    // stored position.
    const isReset = hasSteps && session.game.stepCount === 0;
    if (!(hasMoved || hasNewPlan) || isReset || !isSameJson(session.game.level, level)) return;
    hasSteps = session.game.stepCount > 0;
    const { moves = [], redo = [], steps } = session.game.record();
    const game = { level: start.game.level, moves: [...moves], redo: [...redo], steps: steps && [...steps] };
    untracked(() => onMove({ game, line, byMethod, techniqueStart, isOpen: true }));
  });
}

/** Creates a game that is never saved. `leave` is called to go back to the editor. */
export function createTestGame(puzzle: Puzzle, game: GameData, leave: () => void): Result<PlayModel> {
  const environment = { settings: () => settingsOf(puzzle.id), seed: randomId };
  const session = Session.from(puzzle, { record: toRecord(puzzle, game) }, environment);
  if (!session.ok) return session;
  return success(new PlayModel(session.value, { kind: "test", title: "Test game", leave }));
}
