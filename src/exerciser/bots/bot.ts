// The `Bot` interface, through which a run plays its games, and two kinds of bot: the built-in solver and an external
// program. The third kind, an AI agent in an exam, is in `mcp/exam.ts`.
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Values } from "../../core/contract/settings.ts";
import { throwInputError, unwrap } from "../../core/util/result.ts";
import { shorten } from "../../core/util/text.ts";
import type { JobRunner } from "../../jobs/runner.ts";
import type { BotGame } from "../run/bot-game.ts";
import { splitCommand } from "./bot-process.ts";
import { BotSession } from "./bot-session.ts";
import { diagnoseCommand, logTail } from "./diagnostics.ts";

/** The command that selects the built-in bot. */
export const BUILTIN = "builtin";

/** How long a bot took over a game, with the end of its log and the last lines exchanged. */
export interface BotTrace {
  readonly ms: number;
  readonly log?: string;
  readonly exchange?: readonly string[];
}

/** A player in a run. It plays one game at a time. */
export interface Bot {
  /** Gets ready for a game, and returns the bot's name. It throws if the bot cannot start. */
  start(): Promise<string>;
  play(botGame: BotGame): Promise<BotTrace>;
  /**
   * Stops the bot at the end of a run. With `immediately`, a game in progress is cut off and its outcome is not valid.
   */
  stop(immediately: boolean): Promise<void>;
}

/** What bots and game workers need to know about a run. */
export interface RunConfig {
  readonly puzzle: Puzzle;
  readonly settings: Values;
  /** The time limits for a move and for a bot's start, in seconds. */
  readonly moveLimit: number;
  readonly startLimit: number;
  readonly maxMoves?: number;
  readonly jobs: JobRunner;
  /** Reports a problem that does not cost the bot a game. */
  warn(text: string): void;
}

/** This takes about half a minute. The limit is on work and not on time, so that a run repeats on any machine. */
const BUILTIN_WORK = 30e6;

/** The solver is given what a player sees, and nothing else. */
function createBuiltinBot({ puzzle, jobs }: RunConfig): Bot {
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

/** A bot that is a separate program. It is restarted after each fault. */
class ExternalBot implements Bot {
  readonly #command: string;
  readonly #label: string;
  readonly #config: RunConfig;
  #session: BotSession | undefined;
  #isStopped = false;

  constructor(command: string, config: RunConfig, label: string) {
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
    // Wait one turn of the event loop, because what the bot logged before its last move may not have been read yet.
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

  /** Returns a session whose bot has called `next`. It starts a new process if necessary. */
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
    throw new BotStartError(
      `${bot} did not start: ${session.fault?.message}`,
      logTail(log),
      diagnoseCommand(splitCommand(this.#command), hasRun),
    );
  }
}

/** A bot's program did not get as far as calling `next`. This stops the whole run. */
export class BotStartError extends Error {
  /** The message, the last lines of the bot's log, and perhaps advice. */
  readonly lines: readonly string[];

  constructor(message: string, log: readonly string[], advice?: string) {
    super(message);
    this.lines = [message, ...log.map((line) => `  ${line}`), ...(advice ? [advice] : [])];
  }
}

/** Creates the bot for a command. If the bot does not give a name, `label` is its name. */
export const createBot = (command: string, config: RunConfig, label = command): Bot =>
  command === BUILTIN ? createBuiltinBot(config) : new ExternalBot(command, config, label);
