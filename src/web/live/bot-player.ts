// Lets a bot play the game that is open in the app, at a pace that the player sets. The player can pause the bot, step
// it, or take the game over. The bot's state can be saved, so that it goes on after a reload. The server then sends the
// unanswered line again, and the steps of that line which were already done return their saved results instead of
// running twice.
import { effect, signal, untracked } from "@preact/signals";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import type { Game } from "../../core/game/game.ts";
import { HELP } from "../../core/game/record.ts";
import { type BotHost, type BotSnapshot, describeIllegalMove, snapshotOf } from "../../exerciser/protocol/protocol.ts";
import { sleep } from "../../jobs/sleep.ts";
import { moveDelayMs } from "../../play/playback.ts";
import type { OpenGame } from "../app/open-game.ts";

const WAITING = "waits for a new game";

/** What the next page needs to go on with a bot. */
export interface BotPlayerState {
  readonly puzzle: string;
  /** The position as JSON. If the next page shows another, the bot's moves for this one are ignored. */
  readonly position: string;
  readonly name: string;
  readonly isHeld: boolean;
  readonly speed: number;
  readonly isFresh: boolean;
  readonly isStale: boolean;
  readonly hasResigned: boolean;
  readonly games: number;
  readonly burst: { hasMoved: boolean } | undefined;
  readonly lineNumber: number | undefined;
  readonly results: unknown[];
}

/** Carries out one bot's protocol calls on whichever game of its puzzle is open. */
export class BotPlayer implements BotHost {
  readonly puzzle: Puzzle;
  readonly name = signal("A program");
  readonly isHeld = signal(false);
  readonly speed = signal(1);
  /** Says why the bot is not playing, or what it has done wrong. It is shown after the bot's name. */
  readonly statusText = signal("");
  readonly #openGame: () => OpenGame | undefined;
  /** How many more moves the player has allowed while the bot is paused. A burst counts as one move. */
  readonly #allowedSteps = signal(0);
  /** True if the player has changed the game since the bot last took one, so that `next` may return it. */
  readonly #isFresh = signal(true);
  readonly #disposal = new AbortController();
  /** True if the player has changed the game since the bot last saw it. The bot's moves are then ignored. */
  #isStale: boolean;
  #hasResigned = false;
  #isApplyingMove = false;
  #games = 0;
  /** This is set during a burst, which is a run of moves that are made without delay and undone as one step. */
  #burst: { hasMoved: boolean } | undefined;
  #nextMoveAt = 0;
  /** The game that was open last, and its state when it was last looked at. */
  #last: { game: Game; state: unknown } | undefined;
  #lineNumber: number | undefined;
  /** The results of the steps of the present line that are done. A step is one move, or one other call. */
  #results: unknown[] = [];
  #nextResult = 0;

  constructor(puzzle: Puzzle, openGame: () => OpenGame | undefined, isStale: boolean) {
    this.puzzle = puzzle;
    this.#openGame = openGame;
    this.#isStale = isStale;
    const stop = effect(() => {
      const [game, last] = [this.#ownGame?.play.session.game, this.#last];
      if (!game) return;
      if (last && !this.#isApplyingMove && game.state !== last.state)
        untracked(() => this.#handlePlayerChange(game === last.game));
      this.#last = { game, state: game.state };
    });
    this.#disposal.signal.addEventListener("abort", stop);
  }

  save(): BotPlayerState {
    return {
      puzzle: this.puzzle.id,
      position: this.#position,
      name: this.name.value,
      isHeld: this.isHeld.value,
      speed: this.speed.value,
      isFresh: this.#isFresh.value,
      isStale: this.#isStale,
      hasResigned: this.#hasResigned,
      games: this.#games,
      burst: this.#burst,
      lineNumber: this.#lineNumber,
      results: this.#results,
    };
  }

  restore(state: BotPlayerState): void {
    this.name.value = state.name;
    this.isHeld.value = state.isHeld;
    this.speed.value = state.speed;
    this.#isFresh.value = state.isFresh;
    this.#isStale = state.isStale;
    this.#hasResigned = state.hasResigned;
    this.#games = state.games;
    this.#burst = state.burst;
    this.#lineNumber = state.lineNumber;
    this.#results = state.results;
    if (state.position !== this.#position) this.#handlePlayerChange(false);
  }

  /** Must be called before each line of the bot is carried out. */
  beginLine(number: number): void {
    if (number !== this.#lineNumber) this.#results = [];
    this.#lineNumber = number;
    this.#nextResult = 0;
  }

  step(): void {
    this.#allowedSteps.value = this.isHeld.value ? this.#allowedSteps.value + 1 : 0;
    this.isHeld.value = true;
  }

  toggleHold(): void {
    this.#allowedSteps.value = 0;
    this.isHeld.value = !this.isHeld.value;
  }

  /** Stops watching the game. Calls that are waiting are never answered. */
  dispose(): void {
    this.#disposal.abort();
  }

  hello(name: string | undefined): Values {
    if (name) this.name.value = name;
    return this.#ownGame?.play.session.dealerValues ?? {};
  }

  /**
   * The bot's first game is the one that is open. Each later call waits until the player starts another game or undoes.
   */
  next(): Promise<BotSnapshot> {
    return this.#runStepOnce(async () => {
      this.statusText.value = WAITING;
      await this.#waitUntil(({ play }) => this.#isFresh.value && play.session.game.status === "playing");
      this.statusText.value = "";
      this.#hasResigned = false;
      return this.#snapshot(true);
    });
  }

  capture(): Promise<BotSnapshot> {
    return this.#runStepOnce(() => this.#snapshot(false));
  }

  burst(isOn: boolean): void {
    this.#runStepOnce(() => {
      this.#burst = isOn ? { hasMoved: false } : undefined;
    });
  }

  async play(moves: readonly string[]): Promise<string | undefined> {
    for (const move of moves) {
      const result = await this.#runStepOnce(() => this.#playMove(move));
      if (result !== true) return result || undefined;
    }
    return undefined;
  }

  resign(): void {
    this.#runStepOnce(() => {
      this.#hasResigned ||= !this.#isStale;
      if (!this.#hasResigned) return;
      this.statusText.value = "has resigned";
      this.#isFresh.value = false;
    });
  }

  /** Does the next step of the present line, unless an earlier page has done it. */
  async #runStepOnce<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const [results, index] = [this.#results, this.#nextResult++];
    if (index >= results.length) results[index] = await work();
    return results[index] as Result;
  }

  async #snapshot(isNewGame: boolean): Promise<BotSnapshot> {
    const { game } = (await this.#waitUntil((current) => current.play.session.game.isOver || this.#mayMove(current)))
      .play.session;
    // A bot whose moves were ignored may think its game finished, so its `next` must still give the open one.
    if (isNewGame || !this.#isStale) this.#isFresh.value = false;
    this.#isStale = false;
    if (isNewGame || this.#games === 0) this.#games++;
    return snapshotOf(this.puzzle, game, this.#games, this.#hasResigned ? "lost" : game.status);
  }

  /** Returns true if the move was made, false if it was ignored, and the reason if it is illegal. */
  async #playMove(move: string): Promise<boolean | string> {
    const isIgnored = (current: OpenGame) => this.#isStale || this.#hasResigned || current.play.session.game.isOver;
    const joined = this.#burst?.hasMoved === true;
    if (!joined && this.#nextMoveAt > performance.now()) await sleep(this.#nextMoveAt - performance.now());
    const current = await this.#waitUntil((open) => joined || isIgnored(open) || this.#mayMove(open));
    if (isIgnored(current)) return false;
    const refusal = this.#applyMove(current, move, joined);
    if (refusal === undefined) return true;
    this.statusText.value = `is refused: ${describeIllegalMove(move, refusal)}`;
    return describeIllegalMove(move, refusal);
  }

  get #position(): string {
    return this.#last ? JSON.stringify(this.puzzle.rules.board(this.#last.game.seen)) : "";
  }

  get #ownGame(): OpenGame | undefined {
    const current = this.#openGame();
    return current?.puzzle === this.puzzle ? current : undefined;
  }

  #mayMove(current: OpenGame): boolean {
    return !current.play.isPaused && (!this.isHeld.value || this.#allowedSteps.value > 0);
  }

  #applyMove(current: OpenGame, move: string, joined: boolean): string | undefined {
    const speed = this.speed.value;
    this.#isApplyingMove = true;
    const { change, refusal } = current.play.apply((session) => {
      session.game.recordHelp(HELP.bot);
      return session.dispatch({ moves: [move], joined });
    }, speed);
    this.#isApplyingMove = false;
    if (refusal) return refusal.charAt(0).toLowerCase() + refusal.slice(1);
    if (!change || joined) return undefined;
    if (this.#burst) this.#burst.hasMoved = true;
    this.statusText.value = "";
    this.#allowedSteps.value = Math.max(0, this.#allowedSteps.value - 1);
    this.#nextMoveAt =
      performance.now() +
      moveDelayMs(this.puzzle.view.duration([move], current.play.session.inputContext.settings), speed);
    return undefined;
  }

  /**
   * Handles a change that the player made. A move or an undo in the same game pauses the bot until the player resumes
   * it.
   */
  #handlePlayerChange(isSameGame: boolean): void {
    this.#isStale = true;
    this.#hasResigned = false;
    this.#isFresh.value = true;
    this.#allowedSteps.value = 0;
    if (this.statusText.value !== WAITING) this.statusText.value = "";
    if (isSameGame) this.isHeld.value = true;
  }

  /**
   * Waits until a game of the bot's puzzle is open and passes the test. The test runs again when a signal that it reads
   * changes.
   */
  #waitUntil(test: (current: OpenGame) => boolean): Promise<OpenGame> {
    const { signal: disposal } = this.#disposal;
    return new Promise((resolve) => {
      if (disposal.aborted) return;
      const stop = effect(() => {
        const current = this.#ownGame;
        if (!current || !test(current)) return;
        queueMicrotask(() => {
          disposal.removeEventListener("abort", stop);
          stop();
        });
        resolve(current);
      });
      disposal.addEventListener("abort", stop);
    });
  }
}
