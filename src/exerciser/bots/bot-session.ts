// Answers the calls of one bot process, and enforces its time limits. The bot leads the exchange: it calls `next` and
// waits, and `playGame` answers that call with a game. A crash, a timeout or a break of the protocol is a fault, which
// ends the session. The session's message about a fault includes the most likely cause.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { type BotHost, type BotSnapshot, handleBotLine, throwRpcError } from "../protocol/protocol.ts";
import type { BotGame, BotGameResult } from "../run/bot-game.ts";
import { BotProcess, LineTooLongError } from "./bot-process.ts";

export const FLUSH_ADVICE = "Flush standard output after each call";
const LOOP_ADVICE = 'Move while the status is "playing", and then call next, until that gives null';

/** A bot that times out after more calls than this without a move is taken to be in a loop. */
const LOOP_CALL_COUNT = 5;

/**
 * Time limits are checked in ticks of this length. If a tick comes late because this process was suspended or busy, the
 * deadline is extended by the delay, so the bot is not charged for it.
 */
const TICK_MS = 250;

/** A session lasts from the start of a process to its first fault or the end of the run. */
export class BotSession implements BotHost {
  readonly puzzle: Puzzle;
  readonly process: BotProcess;
  name: string | undefined;
  /** The first fault. After a fault, the process cannot be used again. */
  fault: BotGameResult | undefined;
  readonly #settings: Values;
  #botGame: BotGame | undefined;
  /** Answers the bot's pending `next` call. It is set only while the bot waits for a game. */
  #resolveNext: ((snapshot: BotSnapshot | null) => void) | undefined;
  #callsSinceMove = 0;
  #wasAnswered = true;
  #hasBatchFault = false;
  #timer: NodeJS.Timeout | undefined;
  #deadline = 0;
  #allowedMs = 0;
  #onChange: (() => void) | undefined;

  constructor(puzzle: Puzzle, settings: Values, command: string) {
    this.puzzle = puzzle;
    this.#settings = settings;
    this.process = new BotProcess(command);
    this.#handleLines();
  }

  /** Waits for the bot to call `next`. Returns false if there was a fault instead. */
  async waitForNextCall(seconds: number): Promise<boolean> {
    await this.#waitUntil(() => this.#resolveNext !== undefined, seconds, "call next");
    return !this.fault;
  }

  /** Gives a game to a bot that has called `next`, and waits until the game ends. */
  async playGame(botGame: BotGame, seconds: number): Promise<void> {
    this.#botGame = botGame;
    this.process.log = "";
    this.process.exchange = [];
    this.#answerNext(botGame.snapshot);
    await this.#waitUntil(() => botGame.result !== undefined, seconds, "move");
    if (this.fault) botGame.end(this.fault.outcome, this.fault.message);
  }

  /** Tells the bot that the run is over, and gives it time to exit. */
  async finish(): Promise<void> {
    this.#answerNext(null);
    await new Promise(setImmediate);
    await this.process.close();
  }

  hello(name: string | undefined): Values {
    this.name = name;
    return this.#settings;
  }

  next(): Promise<BotSnapshot | null> {
    if (this.#hasBatchFault)
      throwRpcError("order", "an earlier call of this batch broke the protocol, so no game is dealt");
    this.#botGame?.end("gave-up", "it called next before the game had ended");
    return new Promise((resolve) => {
      this.#resolveNext = resolve;
      this.#onChange?.();
    });
  }

  capture(): BotSnapshot {
    return this.#currentGame.snapshot;
  }

  burst(isOn: boolean): void {
    this.#currentGame.burst(isOn);
  }

  play(moves: readonly string[]): string | undefined {
    const botGame = this.#currentGame;
    if (botGame.result || moves.length === 0) return undefined;
    const reason = botGame.play(moves);
    this.#resetDeadline();
    return reason;
  }

  resign(): void {
    this.#currentGame.end("gave-up");
  }

  /** Ends the game at once, so that the rest of the batch cannot change its outcome. */
  onBatchFault(message: string): void {
    this.#hasBatchFault = true;
    this.#botGame?.end("protocol-error", message);
  }

  get #currentGame(): BotGame {
    return this.#botGame ?? throwRpcError("order", "there is no game yet; call next");
  }

  #answerNext(snapshot: BotSnapshot | null): void {
    this.#resolveNext?.(snapshot);
    this.#resolveNext = undefined;
  }

  async #handleLines(): Promise<void> {
    try {
      for await (const line of this.process.lines()) {
        if (this.fault) return;
        this.#callsSinceMove++;
        const reply = await handleBotLine(line, this);
        if (line.trim()) this.#wasAnswered = reply.line !== undefined;
        const sent = reply.line === undefined ? undefined : this.process.send(reply.line);
        if (reply.fault) return this.#fail({ outcome: "protocol-error", message: reply.fault });
        this.#onChange?.();
        await sent;
      }
    } catch (error) {
      if (error instanceof LineTooLongError) return this.#fail({ outcome: "protocol-error", message: error.message });
      // Killing the process closes its pipe while it is being read, which is not an error.
      if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
    }
    this.#deadline = Number.POSITIVE_INFINITY;
    const exitReason = await this.process.close();
    this.#fail({
      outcome: "crash",
      message: this.process.hasExitedCleanly ? `${exitReason}. ${LOOP_ADVICE}` : exitReason,
    });
  }

  #fail(fault: BotGameResult): void {
    this.fault ??= fault;
    this.#onChange?.();
  }

  #resetDeadline(): void {
    this.#callsSinceMove = 0;
    this.#deadline = performance.now() + this.#allowedMs;
  }

  /** Waits until the condition is met or there is a fault. Each move restarts the time limit. */
  async #waitUntil(isMet: () => boolean, seconds: number, expectedAction: string): Promise<void> {
    this.#allowedMs = 1000 * seconds;
    this.#resetDeadline();
    const check = () => {
      if (!this.#onChange) return;
      const left = this.#deadline - performance.now();
      if (left <= 0)
        return this.#fail({
          outcome: "timeout",
          message: `it did not ${expectedAction} within ${seconds} s. ${this.#diagnosis}`,
        });
      clearTimeout(this.#timer);
      const due = performance.now() + Math.min(left, TICK_MS);
      const tick = () => {
        this.#deadline += Math.max(0, performance.now() - due);
        // A move may be waiting in the pipe. Node reads pipes before it runs an immediate, so that move still counts.
        setImmediate(check);
      };
      this.#timer = setTimeout(tick, Math.min(left, TICK_MS));
    };
    await new Promise<void>((resolve) => {
      this.#onChange = () => {
        if (!this.fault && !isMet()) return;
        this.#onChange = undefined;
        clearTimeout(this.#timer);
        resolve();
      };
      check();
      this.#onChange?.();
    });
    if (this.fault) await this.process.kill();
  }

  get #diagnosis(): string {
    if (this.process.pipeDiagnosis) return this.process.pipeDiagnosis;
    if (this.#callsSinceMove > LOOP_CALL_COUNT)
      return this.#botGame?.result
        ? `It goes on after the game's end. ${LOOP_ADVICE}`
        : "It goes on making other calls";
    if (!this.#wasAnswered) return `Its last call had no id, and so got no answer. ${FLUSH_ADVICE}`;
    return this.#botGame ? `If it needs longer to think, raise --move-limit. ${FLUSH_ADVICE}` : FLUSH_ADVICE;
  }
}
