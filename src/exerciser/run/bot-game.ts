// One game as played by one bot. `BotGame` applies the bot's moves by the rules, counts them against the move limit,
// and records how the game ended.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";
import type { GameData } from "../../core/game/record.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { unwrap } from "../../core/util/result.ts";
import { plural } from "../../core/util/text.ts";
import { type BotSnapshot, describeIllegalMove, snapshotOf } from "../protocol/protocol.ts";

export const OUTCOMES = [
  "won",
  "lost",
  "gave-up",
  "illegal-move",
  "timeout",
  "crash",
  "protocol-error",
  "stalled",
] as const;

export type GameOutcome = (typeof OUTCOMES)[number];

export interface BotGameResult {
  readonly outcome: GameOutcome;
  /** An explanation for the bot's author. */
  readonly message?: string;
}

/** A game with the rules of a run: there is no undo, an illegal move ends it, and its result never changes. */
export class BotGame {
  readonly number: number;
  readonly game: Game;
  result: BotGameResult | undefined;
  readonly #puzzle: Puzzle;
  readonly #maxMoves: number;
  /** Moves without effect are counted too, because a bot that is stuck makes mostly those. */
  #movesTried = 0;
  /** The game's step when the current burst began. The moves of a burst form one undo step. */
  #burstFrom: number | undefined;
  #cached: { seen: unknown; snapshot: BotSnapshot } | undefined;

  constructor(puzzle: Puzzle, number: number, start: GameData, maxMoves = puzzle.exercise.maxMoves(start.level)) {
    this.#puzzle = puzzle;
    this.number = number;
    this.game = unwrap(Game.from(puzzle, start));
    this.#maxMoves = Math.min(maxMoves, LIMITS.moves);
    this.#checkStatus();
  }

  /** The state that the bot sees. Every outcome except a win shows as "lost", so that the bot's loop ends. */
  get snapshot(): BotSnapshot {
    const { game, result } = this;
    const status = !result ? "playing" : result.outcome === "won" ? "won" : "lost";
    if (!this.#cached || this.#cached.seen !== game.seen || this.#cached.snapshot.status !== status) {
      this.#cached = { seen: game.seen, snapshot: snapshotOf(this.#puzzle, game, this.number, status) };
    }
    return this.#cached.snapshot;
  }

  burst(isOn: boolean): void {
    this.#burstFrom = isOn ? this.game.step : undefined;
  }

  /** Plays the moves, and returns the reason if one is illegal. Moves after the game's end are ignored. */
  play(moves: readonly string[]): string | undefined {
    for (const move of moves) {
      if (this.result) return undefined;
      if (++this.#movesTried > this.#maxMoves) {
        const made = plural(this.game.moves.length, "move");
        this.end("stalled", `the game had not ended after ${plural(this.#maxMoves, "move")}; ${made} had an effect`);
        return undefined;
      }
      const played = this.game.play([move], { joined: this.game.step > (this.#burstFrom ?? this.game.step) });
      if (!played.ok) return this.end("illegal-move", describeIllegalMove(move, played.problem.cause)).message;
      this.#checkStatus();
    }
    return undefined;
  }

  /** Ends the game, and returns its result. If it has ended already, the first result stays. */
  end(outcome: GameOutcome, message?: string): BotGameResult {
    this.result ??= { outcome, message };
    return this.result;
  }

  #checkStatus(): void {
    const { status } = this.game;
    if (status !== "playing") this.end(status);
  }
}
