// The terminal's high scores. They are kept in the store. If the player names a score file, as in the original
// programs, that file decides the record of every contest for which it has a line.
import type { Puzzle } from "../core/contract/puzzle.ts";
import type { HighScore } from "../core/contract/scoring.ts";
import type { Game } from "../core/game/game.ts";
import { beats, contestId, contestOf, type ScoreResult, scoresOf, type WinDetails } from "../core/game/high-scores.ts";
import type { DisplayOptions } from "../core/x11-options/setup.ts";
import type { ScoreStore } from "../play/score-tracker.ts";
import { addToScoreFile, readScoreFile } from "../store/backends/disk/score-file.ts";
import type { SavedGames } from "../store/saves/saved-games.ts";
import { HighScoreStore } from "../store/scores/high-scores.ts";

/** The part of `TerminalServices` that the score store uses. */
interface ScoreServices extends Pick<ScoreStore, "runInBackground"> {
  readonly puzzle: Puzzle;
  readonly display: DisplayOptions;
  readonly user: string;
  readonly savedGames: SavedGames;
  warn(text: string): void;
}

export class FileScoreStore implements ScoreStore {
  readonly #services: ScoreServices;
  readonly #highScores: HighScoreStore;

  constructor(services: ScoreServices) {
    this.#services = services;
    this.#highScores = new HighScoreStore(services.savedGames.store.backend);
  }

  runInBackground(work: () => Promise<unknown>): void {
    this.#services.runInBackground(work);
  }

  async scoresToBeat(game: Game): Promise<HighScore[]> {
    const [puzzle, file] = [this.#services.puzzle, this.#fileFor(game)];
    if (!file) return this.#highScores.scoresToBeat(puzzle, game);
    return readScoreFile(puzzle, file).filter(({ contest }) => contest === contestId(contestOf(puzzle, game)));
  }

  /** Enters a game that has just ended in the high scores, and in the score file if it sets a record there. */
  async enter(game: Game, details: Omit<WinDetails, "user">): Promise<ScoreResult> {
    const player = { ...details, user: this.#services.user };
    const [puzzle, file] = [this.#services.puzzle, this.#fileFor(game)];
    const scores = game.status === "won" ? scoresOf(puzzle, game, player) : [];
    const result = await this.#highScores.enter(puzzle, game, player);
    if (!file || result.unfair) return result;
    // A file that has been damaged since the program started counts as empty. Writing then moves it aside.
    const before = await this.scoresToBeat(game).catch((): HighScore[] => []);
    const set = scores.filter((score) => beats(puzzle, score, before[0]));
    if (set.length > 0) await addToScoreFile(puzzle, file, set, (text) => this.#services.warn(text));
    return { set, before };
  }

  /** Returns the score file, if there is one and it has a line for this game's contest. */
  #fileFor(game: Game): string | undefined {
    const { puzzle, display } = this.#services;
    const { key } = contestOf(puzzle, game);
    const lines = display.scoreFile ? puzzle.scoring.scoreFile?.lines() : undefined;
    return lines?.some((contest) => contest?.key === key) ? display.scoreFile : undefined;
  }
}
