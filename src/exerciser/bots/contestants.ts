import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { shorten } from "../../core/util/text.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import type { BotGame } from "../run/match.ts";
import { diagnoseCommand, lastWords } from "./advice.ts";
import { wordsOf } from "./bot-process.ts";
import { BotSession } from "./bot-session.ts";

export const BUILTIN = "builtin";

/** What a bot left behind in a game. */
export interface BotTrace {
  readonly ms: number;
  readonly log?: string;
  readonly exchange?: readonly string[];
}

/** Plays one game at a time. */
export interface Bot {
  /** Gets ready for a game, and gives its name. Refuses if it cannot. */
  start(): Promise<string>;
  play(botGame: BotGame): Promise<BotTrace>;
  /** At the end of a run; or `atOnce`, leaving the game under way without a fair outcome. */
  stop(immediately: boolean): Promise<void>;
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
function createBuiltinBot({ puzzle, jobs }: Conditions): Bot {
  return {
    start: async () => BUILTIN,
    async play(botGame) {
      const input = { game: botGame.game.record(), wishes: { quick: true } };
      const solved = await jobs.run({ task: "solve", puzzle: puzzle.id, input, work: BUILTIN_WORK });
      const verdict = solved && unwrap(solved);
      botGame.play(verdict?.moves ?? []);
      botGame.end(
        "gave-up",
        verdict?.status === "unsolvable" ? "the level has no solution" : "the solver found no solution",
      );
      return { ms: solved?.ms ?? 0 };
    },
    stop: async () => undefined,
  };
}

/** A command, which is started afresh after each fault. */
class ExternalBot implements Bot {
  readonly #command: string;
  readonly #label: string;
  readonly #config: Conditions;
  #session: BotSession | undefined;
  #isStopped = false;

  constructor(command: string, config: Conditions, label: string) {
    this.#command = command;
    this.#label = label;
    this.#config = config;
  }

  async start(): Promise<string> {
    return (await this.#readySession()).name ?? this.#label;
  }

  async play(botGame: BotGame): Promise<BotTrace> {
    const session = await this.#readySession();
    const start = performance.now();
    await session.playGame(botGame, this.#config.moveLimit);
    const [ms, exchange] = [performance.now() - start, [...session.process.exchange]];
    // What it logged before its last move may not have been read yet.
    if (botGame.result?.outcome !== "won") await new Promise(setImmediate);
    if (session.fault && botGame.result?.message === session.fault.message) this.#session = undefined;
    return { ms, exchange, log: session.process.log };
  }

  async stop(immediately: boolean): Promise<void> {
    this.#isStopped = true;
    const session = this.#session;
    if (!immediately && (await session?.waitForNextCall(Math.min(1, this.#config.moveLimit)))) await session?.finish();
    await session?.process.kill();
  }

  /** A process that is asking for a game. */
  async #readySession(): Promise<BotSession> {
    const { puzzle, settings, moveLimit, startLimit, warn } = this.#config;
    const [bot, old] = [`the bot ${JSON.stringify(shorten(this.#label, 200))}`, this.#session];
    if (old && (await old.waitForNextCall(moveLimit))) return old;
    if (this.#isStopped) throwInputError(`${bot} was stopped`);
    if (old) warn(`${bot} is restarted between games, as ${old.fault?.message}`);
    const session = new BotSession(puzzle, settings, this.#command);
    this.#session = session;
    if (await session.waitForNextCall(startLimit)) return session;
    const { log, hasRun } = session.process;
    throw new FailureToStart(
      `${bot} did not start: ${session.fault?.message}`,
      lastWords(log),
      diagnoseCommand(wordsOf(this.#command), hasRun),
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
export const contestant = (command: string, config: Conditions, label = command): Bot =>
  command === BUILTIN ? createBuiltinBot(config) : new ExternalBot(command, config, label);
