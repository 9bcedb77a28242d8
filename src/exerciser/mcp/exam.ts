// An agent sits an exerciser's run as one of its bots, with no help and no undo.

import type { Puzzle } from "../../core/contract/puzzle.ts";
import { throwInputError } from "../../core/util/result.ts";
import { capitalise, formatNumber, plural, shorten } from "../../core/util/text.ts";
import type { Contestant, Trace } from "../bots/contestants.ts";
import { briefingLines } from "../protocol/briefing.ts";
import type { Summary } from "../report/summary.ts";
import type { Match } from "../run/match.ts";
import type { RunProgress } from "../run/progress.ts";
import { lesson, listTool, lookTool, moveTool, type Sitting, shown, type ToPng } from "./common.ts";
import type { CallContext, Reply, Tool } from "./server.ts";

const STRICTNESS = "An illegal move loses the game, and nothing can be undone.";

export const examInstructions = ({ id }: Puzzle, games: number): string =>
  `An exam of ${plural(games, "game")} of ${id}. Call next_game, play it to its end by move, or resign, and repeat until next_game says that the exam is over. ${STRICTNESS}`;

const CALLS_KEPT = 12;
const CALL_KEPT = 2000;

/** A game that the runner has handed to the agent. */
interface Paper {
  readonly match: Match;
  readonly uiIn: (trace: Trace) => void;
  readonly exchange: string[];
  /** When the agent first saw it. */
  startedAt?: number;
}

/** The runner takes it for a contestant, and the tools play its games. It is the run's first bot. */
export class Exam implements Contestant {
  readonly #puzzle: Puzzle;
  readonly #name: string;
  readonly #ledger: RunProgress;
  readonly #conduct: (candidate: Contestant) => Promise<Summary>;
  #conducted: Promise<void> | undefined;
  #summary: Summary | undefined;
  /** The next game, until the agent asks for it. */
  #offer: Paper | undefined;
  #paper: Paper | undefined;
  #onChange: (() => void) | undefined;

  /** `conduct` is called when the agent first asks for a game, as a client may start a server only to list its tools. */
  constructor(puzzle: Puzzle, name: string, ledger: RunProgress, conduct: (candidate: Contestant) => Promise<Summary>) {
    this.#puzzle = puzzle;
    this.#name = name;
    this.#ledger = ledger;
    this.#conduct = conduct;
    ledger.onEntry = () => this.#onChange?.();
  }

  async start(): Promise<string> {
    return this.#name;
  }

  play(match: Match): Promise<Trace> {
    if (match.ending) return Promise.resolve({ ms: 0 });
    return new Promise((uiIn) => {
      this.#offer = { match, uiIn, exchange: [] };
      this.#onChange?.();
    });
  }

  async dismiss(): Promise<void> {
    for (const paper of [this.#offer, this.#paper]) paper?.uiIn({ ms: 0 });
  }

  /** Waits for the other bots to play the games that the agent has. */
  async untilEven(): Promise<void> {
    const isAgentsTurn = () => this.#offer !== undefined || (this.#paper !== undefined && !this.#paper.match.ending);
    if (this.#conducted) await Promise.allSettled([this.#until(isAgentsTurn)]);
  }

  /** Settles once the report is written, if the exam has begun. */
  async ended(): Promise<void> {
    await Promise.allSettled([this.#conducted]);
  }

  tools(toPng: ToPng): Tool[] {
    const description = "Starts the exam's next game, or says that it is over. While a game is on, it shows that one.";
    return [
      listTool([this.#puzzle]),
      { name: "next_game", description, run: (_, context) => this.#next(context) },
      lookTool(() => this.#sitting, toPng),
      moveTool(STRICTNESS, (moves) => this.#act(`move ${JSON.stringify(moves)}`, (match) => match.play(moves))),
      {
        name: "resign",
        description: "Gives the game up.",
        run: (_, { commit }) => {
          commit();
          return this.#act("resign", (match) => match.end("gave-up"));
        },
      },
    ];
  }

  get #present(): Paper {
    return this.#paper ?? throwInputError("there is no game yet; call next_game");
  }

  get #sitting(): Sitting {
    const { game, snapshot } = this.#present.match;
    return { puzzle: this.#puzzle, game, snapshot };
  }

  /** Also ends with the run, and throws what stopped that. */
  async #until(isMet: () => boolean): Promise<void> {
    if (!this.#conducted) {
      this.#conducted = this.#conduct(this).then((summary) => {
        this.#summary = summary;
      });
      // A failure between two calls is thrown by the second.
      this.#conducted.catch(() => undefined);
    }
    while (!this.#summary && !isMet()) {
      const changed = new Promise<void>((resolve) => {
        this.#onChange = resolve;
      });
      await Promise.race([changed, this.#conducted]).catch((error) => {
        // The cause may pass, so the next call tries afresh.
        this.#conducted = undefined;
        throw error;
      });
    }
  }

  async #next({ signal, commit }: CallContext): Promise<Reply> {
    if (!this.#paper || this.#paper.match.ending) {
      // Other bots may take long over the last game, and a cancelled call must not hold up the calls behind it.
      signal.addEventListener("abort", () => this.#onChange?.());
      await this.#until(() => signal.aborted || this.#offer !== undefined);
      commit();
      if (!this.#offer) return this.#results();
      [this.#paper, this.#offer] = [{ ...this.#offer, startedAt: performance.now() }, undefined];
    }
    return shown(this.#sitting, [`Game ${this.#present.match.number}.`, ...briefingLines(this.#puzzle)]);
  }

  #results(): Reply {
    const [{ games, outcomes }] = this.#ledger.tallies;
    return {
      lines: [`The exam is over. You won ${formatNumber(outcomes.won)} of ${plural(games, "game")}.`],
      fields: { status: "over", games, outcomes },
    };
  }

  async #act(call: string, act: (match: Match) => unknown): Promise<Reply> {
    const { match, uiIn, exchange, startedAt = 0 } = this.#present;
    if (match.ending) throwInputError("the game is over; call next_game");
    act(match);
    const { outcome = "playing", message } = { ...(match as Match).ending };
    exchange.push(`> ${shorten(call, CALL_KEPT)}`, `< ${message ?? outcome}`);
    exchange.splice(0, exchange.length - CALLS_KEPT);
    if (outcome === "playing") return shown(this.#sitting);

    uiIn({ ms: performance.now() - startedAt, exchange });
    // The result is on disk before the agent sees what was hidden, so a game that it has seen through never comes again.
    await this.#until(() => this.#ledger.tallies[0].has(match.number));
    const onward = "Call next_game.";
    const reply =
      outcome === "illegal-move"
        ? lesson(this.#sitting, message ?? outcome, `That loses the game. ${onward}`)
        : shown(this.#sitting, [`The game has ended: ${outcome}.`, message && `${capitalise(message)}.`, onward]);
    return { ...reply, fields: { ...reply.fields, outcome } };
  }
}
