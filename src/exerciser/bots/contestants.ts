import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { shorten } from "../../core/util/text.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import type { Match } from "../run/match.ts";
import { lastWords, slipIn } from "./advice.ts";
import { wordsOf } from "./bot-process.ts";
import { BotSession } from "./bot-session.ts";

export const BUILTIN = "builtin";

/** What a bot left behind in a game. */
export interface Trace {
  readonly ms: number;
  readonly log?: string;
  readonly exchange?: readonly string[];
}

/** Plays one game at a time. */
export interface Contestant {
  /** Gets ready for a game, and gives its name. Refuses if it cannot. */
  start(): Promise<string>;
  play(match: Match): Promise<Trace>;
  /** At the end of a run; or `atOnce`, leaving the game under way without a fair outcome. */
  dismiss(atOnce: boolean): Promise<void>;
}

export interface Conditions {
  readonly puzzle: Puzzle;
  readonly settings: Values;
  /** In seconds. */
  readonly moveLimit: number;
  readonly startLimit: number;
  readonly maxMoves?: number;
  readonly jobs: JobRunner;
  /** For what is amiss but costs no game. */
  warn(text: string): void;
}

/** About half a minute. It is work rather than time, so that a run repeats on any machine. */
const BUILTIN_WORK = 30e6;

/** The solver is given what a player sees, and nothing else. */
function builtin({ puzzle, jobs }: Conditions): Contestant {
  return {
    start: async () => BUILTIN,
    async play(match) {
      const input = { game: match.game.record(), wishes: { quick: true } };
      const done = await jobs.run({ task: "solve", puzzle: puzzle.id, input, work: BUILTIN_WORK });
      const verdict = done && unwrap(done);
      match.play(verdict?.moves ?? []);
      match.end(
        "gave-up",
        verdict?.status === "unsolvable" ? "the level has no solution" : "the solver found no solution",
      );
      return { ms: done?.ms ?? 0 };
    },
    dismiss: async () => undefined,
  };
}

/** A command, which is started afresh after each fault. */
class Program implements Contestant {
  readonly #command: string;
  readonly #label: string;
  readonly #conditions: Conditions;
  #seat: BotSession | undefined;
  #isDismissed = false;

  constructor(command: string, conditions: Conditions, label: string) {
    this.#command = command;
    this.#label = label;
    this.#conditions = conditions;
  }

  async start(): Promise<string> {
    return (await this.#ready()).name ?? this.#label;
  }

  async play(match: Match): Promise<Trace> {
    const seat = await this.#ready();
    const start = performance.now();
    await seat.referee(match, this.#conditions.moveLimit);
    const [ms, exchange] = [performance.now() - start, [...seat.process.exchange]];
    // What it logged before its last move may not have been read yet.
    if (match.ending?.outcome !== "won") await new Promise(setImmediate);
    if (seat.fault && match.ending?.message === seat.fault.message) this.#seat = undefined;
    return { ms, exchange, log: seat.process.log };
  }

  async dismiss(atOnce: boolean): Promise<void> {
    this.#isDismissed = true;
    const seat = this.#seat;
    if (!atOnce && (await seat?.untilAsking(Math.min(1, this.#conditions.moveLimit)))) await seat?.leave();
    await seat?.process.kill();
  }

  /** A process that is asking for a game. */
  async #ready(): Promise<BotSession> {
    const { puzzle, settings, moveLimit, startLimit, warn } = this.#conditions;
    const [bot, old] = [`the bot ${JSON.stringify(shorten(this.#label, 200))}`, this.#seat];
    if (old && (await old.untilAsking(moveLimit))) return old;
    if (this.#isDismissed) throwInputError(`${bot} was stopped`);
    if (old) warn(`${bot} is restarted between games, as ${old.fault?.message}`);
    const seat = new BotSession(puzzle, settings, this.#command);
    this.#seat = seat;
    if (await seat.untilAsking(startLimit)) return seat;
    const { log, hasRun } = seat.process;
    throw new FailureToStart(
      `${bot} did not start: ${seat.fault?.message}`,
      lastWords(log),
      slipIn(wordsOf(this.#command), hasRun),
    );
  }
}

export class FailureToStart extends Error {
  /** The message, the last lines of the bot's log, and perhaps advice. */
  readonly lines: readonly string[];

  constructor(message: string, log: readonly string[], advice?: string) {
    super(message);
    this.lines = [message, ...log.map((line) => `  ${line}`), ...(advice ? [advice] : [])];
  }
}

/** A bot that gives no name goes by its label. */
export const contestant = (command: string, conditions: Conditions, label = command): Contestant =>
  command === BUILTIN ? builtin(conditions) : new Program(command, conditions, label);
