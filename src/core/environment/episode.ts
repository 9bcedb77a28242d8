// One episode of an environment: a level, the moves made on it, the reward of each step, and the solver's advice.
import { Budget } from "../contract/budget.ts";
import { throwMissing } from "../contract/features.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { Status } from "../contract/rules.ts";
import { Game } from "../game/game.ts";
import { type GameRecord, HELP } from "../game/record.ts";
import { unwrap } from "../util/result.ts";
import type { Encoding, Environment } from "./contract.ts";

/**
 * The solver gets the first amount of work, and the second only if it finds nothing. It spends what it has on
 * shortening its answer, so the first is small: about a fifth of a second. The second is the command line's ten seconds.
 */
const EXPERT_WORK = [200_000, 10_000_000];

/** What all the episodes of a batch share. */
export interface EpisodeRules {
  readonly puzzle: Puzzle;
  readonly environment: Environment;
  readonly encoding: Encoding;
  readonly maxSteps: number;
  /** Returns true to stop a search. */
  readonly isOver?: () => boolean;
}

export class Episode {
  seen: unknown;
  status: Status = "playing";
  readonly #shared: EpisodeRules;
  readonly #level: unknown;
  readonly #moves: string[] = [];
  #state: unknown;
  #steps = 0;
  #progress: number;
  /** The solver's remaining actions, with the next one last. It is undefined if the solver must be asked again. */
  #plan: number[] | undefined;

  constructor(shared: EpisodeRules, level: unknown) {
    const { rules } = shared.puzzle;
    this.#shared = shared;
    this.#level = level;
    this.#state = rules.start(level);
    this.seen = rules.observe(this.#state);
    this.#progress = shared.environment.progress(this.seen);
  }

  /** True if the limit on steps has ended a game that the rules have not. */
  get isTruncated(): boolean {
    return this.status === "playing" && this.#steps >= this.#shared.maxSteps;
  }

  get isOver(): boolean {
    return this.status !== "playing" || this.#steps >= this.#shared.maxSteps;
  }

  /** Takes a step that changes nothing, and returns its reward. */
  wait(): number {
    this.#steps++;
    return this.#shared.environment.rewards.step;
  }

  /** Takes a step with an action that the mask allows, and returns its reward. */
  act(action: number): number {
    const { puzzle, environment, encoding } = this.#shared;
    for (const move of encoding.movesOf(this.seen, action)) {
      if (environment.playInPlace) environment.playInPlace(this.#state, move);
      else this.#state = unwrap(puzzle.rules.play(this.#state, [move]));
      this.#moves.push(move);
    }
    if (this.#plan?.pop() !== action || this.#plan.length === 0) this.#plan = undefined;
    return this.#endStep();
  }

  /**
   * Makes moves as one step, and returns its reward. Moves after the end of the game are left out. If a move is
   * illegal, it throws an input error and changes nothing.
   */
  play(moves: readonly string[]): number {
    const { rules } = this.#shared.puzzle;
    let [state, made] = [this.#state, 0];
    while (made < moves.length && rules.status(state) === "playing") state = unwrap(rules.play(state, [moves[made++]]));
    for (const move of moves.slice(0, made)) this.#moves.push(move);
    this.#state = state;
    this.#plan = undefined;
    return this.#endStep();
  }

  /** Returns the solver's next action, or undefined if it finds none. `mask` must be that of the present position. */
  async expertAction(mask: Uint8Array): Promise<number | undefined> {
    if (this.status !== "playing") return undefined;
    // An earlier action may have done the work of a later one, as when an opening in Mines uncovers several cells.
    const isUseful = (action: number) => mask[action] === 1;
    if (!this.#plan || (this.#plan.length > 0 && !this.#plan.some(isUseful))) this.#plan = await this.#solve();
    this.#plan.length = this.#plan.findLastIndex(isUseful) + 1;
    return this.#plan.at(-1);
  }

  record(): GameRecord {
    return unwrap(
      Game.from(this.#shared.puzzle, { level: this.#level, moves: this.#moves, help: [HELP.bot] }),
    ).record();
  }

  /** Looks at the state after a step's moves, and returns the step's reward. */
  #endStep(): number {
    const { puzzle, environment } = this.#shared;
    const before = this.#progress;
    this.status = puzzle.rules.status(this.#state);
    this.seen = puzzle.rules.observe(this.#state);
    this.#progress = environment.progress(this.seen);
    const { win, loss } = environment.rewards;
    return this.wait() + (this.#progress - before) + (this.status === "won" ? win : this.status === "lost" ? loss : 0);
  }

  async #solve(): Promise<number[]> {
    const { puzzle, encoding, isOver } = this.#shared;
    const solver = (await puzzle.skills.solver?.()) ?? throwMissing(puzzle, "solver");
    for (const work of EXPERT_WORK) {
      const { status, moves } = await solver(this.seen, new Budget({ work, isOver }), { quick: true });
      if (status !== "gave-up") return moves.flatMap((move) => encoding.actionsOf(this.seen, move)).reverse();
    }
    return [];
  }
}
