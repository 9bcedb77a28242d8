// Enters each game in the high scores when it ends, and knows the high scores that the game on the board has to beat.
import type { HighScore } from "../core/contract/scoring.ts";
import { whyUnfair } from "../core/contract/scoring.ts";
import { Game } from "../core/game/game.ts";
import type { ScoreResult, WinDetails } from "../core/game/high-scores.ts";
import { unwrap } from "../core/util/result.ts";
import { nameOfSave } from "../store/saves/summary.ts";
import type { PlayContext, PlayEvent } from "./events.ts";
import type { GameSource } from "./game-saver.ts";

/** Where a front end keeps the high scores of one puzzle. */
export interface ScoreStore {
  scoresToBeat(game: Game): Promise<readonly HighScore[]>;
  enter(game: Game, details: Omit<WinDetails, "user">): Promise<ScoreResult>;
  /** Runs work that nobody awaits. The front end reports its failure, and waits for it before the process ends. */
  runInBackground(work: () => Promise<unknown>): void;
}

export class ScoreTracker {
  /** The high scores of the game's level, or of its size and mode, in the order of the puzzle's measures. */
  scoresToBeat: readonly HighScore[] = [];
  /** How the ended game affected the high scores. Undo, redo or a new game clears it. */
  result: ScoreResult | undefined;
  readonly #context: PlayContext;
  readonly #store: ScoreStore;
  readonly #source: () => GameSource;
  /** Incremented whenever `result` is cleared, so that a result which arrives after that is not shown. */
  #endingsLeft = 0;

  constructor(context: PlayContext, store: ScoreStore, source: () => GameSource) {
    this.#context = context;
    this.#store = store;
    this.#source = source;
    context.subscribe((event) => this.#onEvent(event));
  }

  /** Reads the current high scores again. */
  refresh(): void {
    this.#store.runInBackground(() => this.#readScoresToBeat());
  }

  #onEvent(event: PlayEvent): void {
    if (event.type === "replaced" || (event.type === "moved" && event.change === "stepped")) {
      this.#endingsLeft++;
      this.result = undefined;
    }
    if (event.type === "replaced") this.refresh();
    if (event.type !== "ended") return;
    const entering = this.#enter();
    this.#store.runInBackground(() => entering.then(() => this.#readScoresToBeat()));
    const isEntered = entering.then(
      () => true,
      () => false,
    );
    this.#context.emit({ type: "scoring", isEntered });
  }

  async #enter(): Promise<void> {
    const { puzzle, game: live } = this.#context.session;
    // The game is copied, because the player may undo before the store is ready.
    const game = unwrap(Game.from(puzzle, live.record()));
    const [source, endingsLeft] = [this.#source(), this.#endingsLeft];
    const title = (!source.place && game.about.title) || nameOfSave(source);
    let result: ScoreResult = { set: [], before: [], unfair: whyUnfair(puzzle, game) ?? "it cannot be stored yet" };
    try {
      result = await this.#store.enter(game, { at: Date.now(), title });
    } finally {
      if (endingsLeft === this.#endingsLeft) this.result = result;
      this.#context.emit({ type: "changed" });
    }
  }

  async #readScoresToBeat(): Promise<void> {
    const { session, emit } = this.#context;
    const { game } = session;
    const scoresToBeat = await this.#store.scoresToBeat(game);
    if (game !== session.game || scoresToBeat.length + this.scoresToBeat.length === 0) return;
    this.scoresToBeat = scoresToBeat;
    emit({ type: "changed" });
  }
}
