import type { Game } from "../core/game.ts";
import { beats, contestId, contestOf, type Player, type Ruling, scoresOf } from "../core/high-scores.ts";
import type { HighScore } from "../core/scoring.ts";
import { addToScoreFile, readScoreFile } from "../store/disk/score-file.ts";
import { Records } from "../store/records.ts";
import type { Book } from "../table/umpire.ts";
import type { House } from "./house.ts";

/** The records. A score file decides the contests for which it has a line, as it does for the original. */
export class FileBook implements Book {
  readonly #house: House;
  readonly #records: Records;

  constructor(house: House) {
    this.#house = house;
    this.#records = new Records(house.library.store.backend);
  }

  attend(work: () => Promise<unknown>): void {
    this.#house.attend(work);
  }

  async standing(game: Game): Promise<HighScore[]> {
    const [puzzle, file] = [this.#house.puzzle, this.#fileFor(game)];
    if (!file) return this.#records.standing(puzzle, game);
    return readScoreFile(puzzle, file).filter(({ contest }) => contest === contestId(contestOf(puzzle, game)));
  }

  /** For a game that a move has just ended. */
  async enter(game: Game, occasion: Omit<Player, "user">): Promise<Ruling> {
    const player = { ...occasion, user: this.#house.user };
    const [puzzle, file] = [this.#house.puzzle, this.#fileFor(game)];
    const scores = game.status === "won" ? scoresOf(puzzle, game, player) : [];
    const ruling = await this.#records.enter(puzzle, game, player);
    if (!file || ruling.unfair) return ruling;
    // A file that has been damaged since the start holds no record, and is set aside by the write.
    const before = await this.standing(game).catch((): HighScore[] => []);
    const set = scores.filter((score) => beats(puzzle, score, before[0]));
    if (set.length > 0) await addToScoreFile(puzzle, file, set, (text) => this.#house.report(text));
    return { set, before };
  }

  #fileFor(game: Game): string | undefined {
    const { puzzle, manner } = this.#house;
    const { key } = contestOf(puzzle, game);
    const lines = manner.scoreFile ? puzzle.scoring.sheet?.lines() : undefined;
    return lines?.some((contest) => contest?.key === key) ? manner.scoreFile : undefined;
  }
}
