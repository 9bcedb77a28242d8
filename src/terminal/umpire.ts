import type { Game } from "../core/game.ts";
import { beats, contestId, contestOf, type Player, type Ruling, scoresOf } from "../core/high-scores.ts";
import type { Puzzle } from "../core/puzzle.ts";
import type { HighScore } from "../core/scoring.ts";
import type { Reporter } from "../store/disk/files.ts";
import { addToScoreFile, readScoreFile } from "../store/disk/score-file.ts";
import type { Records } from "../store/records.ts";

/** Keeps the records. A score file decides the contests for which it has a line, as it does for the original. */
export class Umpire {
  readonly #puzzle: Puzzle;
  readonly #records: Records;
  readonly #file: string | undefined;
  readonly #report: Reporter;

  constructor(puzzle: Puzzle, records: Records, file: string | undefined, report: Reporter) {
    this.#puzzle = puzzle;
    this.#records = records;
    this.#file = file;
    this.#report = report;
  }

  async standing(game: Game): Promise<HighScore[]> {
    const [puzzle, file] = [this.#puzzle, this.#fileFor(game)];
    if (!file) return this.#records.standing(puzzle, game);
    return readScoreFile(puzzle, file).filter(({ contest }) => contest === contestId(contestOf(puzzle, game)));
  }

  /** For a game that a move has just ended. */
  async enter(game: Game, player: Player): Promise<Ruling> {
    const [puzzle, file] = [this.#puzzle, this.#fileFor(game)];
    const scores = game.status === "won" ? scoresOf(puzzle, game, player) : [];
    const ruling = await this.#records.enter(puzzle, game, player);
    if (!file || ruling.unfair) return ruling;
    // A file that has been damaged since the start holds no record, and is set aside by the write.
    const before = await this.standing(game).catch((): HighScore[] => []);
    const set = scores.filter((score) => beats(puzzle, score, before[0]));
    if (set.length > 0) await addToScoreFile(puzzle, file, set, this.#report);
    return { set, before };
  }

  #fileFor(game: Game): string | undefined {
    const { key } = contestOf(this.#puzzle, game);
    const lines = this.#file ? this.#puzzle.scoring.sheet?.lines() : undefined;
    return lines?.some((contest) => contest?.key === key) ? this.#file : undefined;
  }
}
