// The MCP tools of an exam, in which an AI agent plays a run's games with no help and no undo. To the run, `Exam` is an
// ordinary bot: its `play` method offers a game, and resolves when the agent has finished that game through the tools.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { throwInputError } from "../../core/util/result.ts";
import { capitalise, formatNumber, plural, shorten } from "../../core/util/text.ts";
import type { Bot, BotTrace } from "../bots/bot.ts";
import { briefingLines } from "../protocol/briefing.ts";
import type { RunSummary } from "../report/summary.ts";
import type { BotGame } from "../run/bot-game.ts";
import type { RunProgress } from "../run/progress.ts";
import type { CallContext, McpTool, ToolReply } from "./server.ts";
import {
  type CurrentGame,
  illegalMoveReply,
  listTool,
  lookTool,
  moveTool,
  positionReply,
  type ToPng,
} from "./shared-tools.ts";

const EXAM_RULES = "An illegal move loses the game, and nothing can be undone.";

export const examInstructions = ({ id }: Puzzle, games: number): string =>
  `An exam of ${plural(games, "game")} of ${id}. Call next_game, play it to its end by move, or resign, and repeat until next_game says that the exam is over. ${EXAM_RULES}`;

const MAX_EXCHANGE_LINES = 12;
const MAX_EXCHANGE_LINE_LENGTH = 2000;

/** A game that the runner has given to the agent. */
interface ExamGame {
  readonly botGame: BotGame;
  readonly resolvePlay: (trace: BotTrace) => void;
  readonly exchange: string[];
  /** The time at which the agent first saw the game. */
  startedAt?: number;
}

/** The agent's side of an exam. It is always the run's first bot. */
export class Exam implements Bot {
  readonly #puzzle: Puzzle;
  readonly #name: string;
  readonly #progress: RunProgress;
  readonly #startRun: (agent: Bot) => Promise<RunSummary>;
  #running: Promise<void> | undefined;
  #summary: RunSummary | undefined;
  /** The next game, until the agent asks for it. */
  #offered: ExamGame | undefined;
  #active: ExamGame | undefined;
  #onChange: (() => void) | undefined;

  /**
   * `startRun` is not called until the agent asks for a game, because a client may start a server only to list its
   * tools.
   */
  constructor(puzzle: Puzzle, name: string, progress: RunProgress, startRun: (agent: Bot) => Promise<RunSummary>) {
    this.#puzzle = puzzle;
    this.#name = name;
    this.#progress = progress;
    this.#startRun = startRun;
    progress.onResult = () => this.#onChange?.();
  }

  async start(): Promise<string> {
    return this.#name;
  }

  play(botGame: BotGame): Promise<BotTrace> {
    if (botGame.result) return Promise.resolve({ ms: 0 });
    return new Promise((resolvePlay) => {
      this.#offered = { botGame, resolvePlay, exchange: [] };
      this.#onChange?.();
    });
  }

  async stop(): Promise<void> {
    for (const examGame of [this.#offered, this.#active]) examGame?.resolvePlay({ ms: 0 });
  }

  /** Waits until the other bots have played all the games that the agent has finished. */
  async waitForOtherBots(): Promise<void> {
    const isAgentsTurn = () =>
      this.#offered !== undefined || (this.#active !== undefined && !this.#active.botGame.result);
    if (this.#running) await Promise.allSettled([this.#waitUntil(isAgentsTurn)]);
  }

  /** Resolves once the report is written, or at once if the exam has not begun. */
  async waitForReport(): Promise<void> {
    await Promise.allSettled([this.#running]);
  }

  tools(toPng: ToPng): McpTool[] {
    const description = "Starts the exam's next game, or says that it is over. While a game is on, it shows that one.";
    return [
      listTool([this.#puzzle]),
      { name: "next_game", description, run: (_, context) => this.#next(context) },
      lookTool(() => this.#currentGame, toPng),
      moveTool(EXAM_RULES, (moves) =>
        this.#applyCall(`move ${JSON.stringify(moves)}`, (botGame) => botGame.play(moves)),
      ),
      {
        name: "resign",
        description: "Gives the game up.",
        run: (_, { commit }) => {
          commit();
          return this.#applyCall("resign", (botGame) => botGame.end("gave-up"));
        },
      },
    ];
  }

  #requireActive(): ExamGame {
    return this.#active ?? throwInputError("there is no game yet; call next_game");
  }

  get #currentGame(): CurrentGame {
    const { game, snapshot } = this.#requireActive().botGame;
    return { puzzle: this.#puzzle, game, snapshot };
  }

  /** Starts the run if necessary, and waits until the condition is met or the run ends. It throws if the run fails. */
  async #waitUntil(isMet: () => boolean): Promise<void> {
    if (!this.#running) {
      this.#running = this.#startRun(this).then((summary) => {
        this.#summary = summary;
      });
      // If the run fails between two tool calls, the second call throws the error.
      this.#running.catch(() => undefined);
    }
    while (!this.#summary && !isMet()) {
      const changed = new Promise<void>((resolve) => {
        this.#onChange = resolve;
      });
      await Promise.race([changed, this.#running]).catch((error) => {
        // The cause may be temporary, so the next call starts the run again.
        this.#running = undefined;
        throw error;
      });
    }
  }

  async #next({ signal, commit }: CallContext): Promise<ToolReply> {
    if (!this.#active || this.#active.botGame.result) {
      // Other bots may take long over the last game, and a cancelled call must not hold up the calls behind it.
      signal.addEventListener("abort", () => this.#onChange?.());
      await this.#waitUntil(() => signal.aborted || this.#offered !== undefined);
      commit();
      if (!this.#offered) return this.#results();
      [this.#active, this.#offered] = [{ ...this.#offered, startedAt: performance.now() }, undefined];
    }
    return positionReply(this.#currentGame, [
      `Game ${this.#requireActive().botGame.number}.`,
      ...briefingLines(this.#puzzle),
    ]);
  }

  #results(): ToolReply {
    const [{ games, outcomes }] = this.#progress.tallies;
    return {
      lines: [`The exam is over. You won ${formatNumber(outcomes.won)} of ${plural(games, "game")}.`],
      fields: { status: "over", games, outcomes },
    };
  }

  async #applyCall(call: string, apply: (botGame: BotGame) => unknown): Promise<ToolReply> {
    const { botGame, resolvePlay, exchange, startedAt = 0 } = this.#requireActive();
    if (botGame.result) throwInputError("the game is over; call next_game");
    apply(botGame);
    const { outcome = "playing", message } = { ...(botGame as BotGame).result };
    exchange.push(`> ${shorten(call, MAX_EXCHANGE_LINE_LENGTH)}`, `< ${message ?? outcome}`);
    exchange.splice(0, exchange.length - MAX_EXCHANGE_LINES);
    if (outcome === "playing") return positionReply(this.#currentGame);

    resolvePlay({ ms: performance.now() - startedAt, exchange });
    // The result is stored before the agent sees what was hidden, so a restart cannot repeat a game that was revealed.
    await this.#waitUntil(() => this.#progress.tallies[0].has(botGame.number));
    const nextStep = "Call next_game.";
    const reply =
      outcome === "illegal-move"
        ? illegalMoveReply(this.#currentGame, message ?? outcome, `That loses the game. ${nextStep}`)
        : positionReply(this.#currentGame, [
            `The game has ended: ${outcome}.`,
            message && `${capitalise(message)}.`,
            nextStep,
          ]);
    return { ...reply, fields: { ...reply.fields, outcome } };
  }
}
