// A batch of environments for reinforcement learning, which all take one step together. The results lie in typed
// arrays over one buffer, so that the `environment` command can send them to Python without converting them.
import { throwMissing } from "../contract/features.ts";
import type { Puzzle } from "../contract/puzzle.ts";
import type { Values } from "../contract/settings.ts";
import type { Entry } from "../files/format.ts";
import type { GameRecord } from "../game/record.ts";
import { readAnswer } from "../tasks/verify.ts";
import type { Size } from "../util/geometry.ts";
import { LIMITS, requireWithin } from "../util/limits.ts";
import { range } from "../util/lists.ts";
import { attempt, attemptAsync, type Problem, type Result, throwInputError, unwrap } from "../util/result.ts";
import { formatNumber } from "../util/text.ts";
import type { Spaces } from "./contract.ts";
import { Episode, type EpisodeRules } from "./episode.ts";
import {
  type EpisodeLevel,
  type LevelSource,
  type LevelStream,
  levelsFromEntries,
  levelsFromSettings,
} from "./level-source.ts";

/** The options of `Batch.create`. */
export interface BatchOptions {
  /** The number of environments. The default is 1. */
  readonly count?: number;
  /** The size, mode and grade of the levels, as `puzzle.menu.settings` declares them. */
  readonly settings?: Values;
  /** The `entries` of an opened file, from which the levels are drawn instead. */
  readonly levels?: readonly Entry[];
  /** The size for which observations and actions have room. The default is the smallest that fits every level. */
  readonly padTo?: Size;
  /** The number of steps after which an episode is truncated. Each puzzle has a default. */
  readonly maxSteps?: number;
  /** If this is true, which is the default, the step after the end of an episode starts the next one. */
  readonly autoreset?: boolean;
  /** Return true to stop a generator or a solver that is running. */
  isOver?(): boolean;
}

/** How one environment starts an episode. */
export interface EpisodeStart {
  /** Any text. It starts a new sequence of levels. Without it, the environment's present sequence goes on. */
  readonly seed?: string;
  /** A level of the file, counted from 1, to play instead of the next one of the sequence. */
  readonly level?: number;
}

/** The limit on the arrays of a batch. It keeps a mistyped count or size from using up the memory. */
const MAX_BYTES = 2 ** 30;
const MAX_COUNT = 2 ** 20;

/** The bytes of one environment besides its observation and mask: a reward, a level's number and three flags. */
const FIXED_BYTES = 8 + 4 + 3;

/** One environment of a batch, with its parts of the batch's arrays. */
interface Slot {
  readonly observation: Uint8Array;
  readonly mask: Uint8Array;
  stream?: LevelStream;
  episode?: Episode;
  previous?: Episode;
}

/**
 * Environments of one puzzle that are stepped together. Every `reset` and `step` overwrites the batch's arrays, which
 * hold the values of one environment after another. Do not write to them.
 *
 * @example
 * ```ts
 * const batch = unwrap(await Batch.create(sokoban, { count: 2, settings: { crates: 1 } }));
 * unwrap(await batch.reset([{ seed: "0" }, { seed: "1" }]));
 * unwrap(await batch.step([0, 3]));
 * console.log(batch.rewards, batch.terminated);
 * ```
 */
export class Batch {
  /** The shape of an observation, the number of actions, and the limit on steps. */
  readonly spaces: Spaces;
  /** The number of levels in the file, or 0 if they are made from settings. */
  readonly levelCount: number;
  /** What is wrong with each level of the file that is left out. */
  readonly skipped: readonly Problem[];
  /** The memory of the seven arrays below, which lie in it in that order. */
  readonly bytes: Uint8Array;
  /** The reward of the last step. It is 0 after a reset. */
  readonly rewards: Float64Array;
  /** The place of the episode's level in its file, counted from 1, or 0 if it was made from settings. */
  readonly levels: Int32Array;
  /** The observations. */
  readonly observations: Uint8Array;
  /** Holds 1 for each action that would change the position. A game that is won or lost has none. */
  readonly masks: Uint8Array;
  /** Holds 1 if the game is won or lost. */
  readonly terminated: Uint8Array;
  /** Holds 1 if the limit on steps has ended the episode. */
  readonly truncated: Uint8Array;
  /** Holds 1 if the game is won. */
  readonly won: Uint8Array;
  readonly #shared: EpisodeRules;
  readonly #source: LevelSource;
  readonly #slots: readonly Slot[];
  readonly #autoreset: boolean;

  private constructor(shared: EpisodeRules, source: LevelSource, { count = 1, autoreset = true }: BatchOptions) {
    const { shape, highest, actionCount } = shared.encoding;
    const length = shape.reduce((product, side) => product * side);
    const total =
      requireWithin("the number of environments", count, 1, MAX_COUNT) * (FIXED_BYTES + length + actionCount);
    if (total > MAX_BYTES)
      throwInputError(`a step would return ${formatNumber(total)} bytes; use fewer environments or a smaller size`);
    this.spaces = { shape, highest, actionCount, maxSteps: shared.maxSteps };
    this.levelCount = source.count;
    this.skipped = source.skipped;
    this.bytes = new Uint8Array(total);
    this.rewards = new Float64Array(this.bytes.buffer, 0, count);
    this.levels = new Int32Array(this.bytes.buffer, this.rewards.byteLength, count);
    const after = ({ byteOffset, byteLength }: ArrayBufferView, bytesEach: number) =>
      new Uint8Array(this.bytes.buffer, byteOffset + byteLength, count * bytesEach);
    this.observations = after(this.levels, length);
    this.masks = after(this.observations, actionCount);
    this.terminated = after(this.masks, 1);
    this.truncated = after(this.terminated, 1);
    this.won = after(this.truncated, 1);
    this.#shared = shared;
    this.#source = source;
    this.#autoreset = autoreset;
    this.#slots = range(count).map((index) => ({
      observation: this.observations.subarray(index * length, (index + 1) * length),
      mask: this.masks.subarray(index * actionCount, (index + 1) * actionCount),
    }));
  }

  /**
   * Makes a batch. Call `reset` before the first step.
   *
   * @param puzzle - The puzzle to play.
   * @param options - The number of environments, their levels and their limits.
   * @returns The batch, or the problem with the options.
   */
  static create(puzzle: Puzzle, options: BatchOptions = {}): Promise<Result<Batch>> {
    return attemptAsync(async () => {
      const { settings = {}, levels, isOver } = options;
      const environment = (await puzzle.skills.environment?.()) ?? throwMissing(puzzle, "environment");
      if (levels && Object.keys(settings).length > 0)
        throwInputError("the levels are given, so no setting such as the size applies");
      const source = levels
        ? levelsFromEntries(puzzle, environment, levels)
        : await levelsFromSettings(puzzle, environment, settings, isOver);
      const { size } = source;
      const { padTo = size } = options;
      if (!(padTo.width >= size.width && padTo.height >= size.height))
        throwInputError(`the levels need a size of ${size.width}x${size.height}, and cannot be padded to less`);
      const encoding = environment.encodingFor(padTo);
      const { maxSteps = Math.min(encoding.maxSteps, LIMITS.moves) } = options;
      requireWithin("the limit on steps", maxSteps, 1, LIMITS.moves);
      return new Batch({ puzzle, environment, encoding, maxSteps, isOver }, source, options);
    });
  }

  /**
   * Starts new episodes. An environment's levels depend only on its seed, whatever the other environments do.
   *
   * @param starts - An item for each environment. Null leaves one as it is. Its first reset needs a seed.
   * @returns A problem if an item is not valid, or if no level could be made.
   */
  reset(starts: readonly (EpisodeStart | null)[]): Promise<Result<void>> {
    return attemptAsync(async () => {
      this.#requireOneEach(starts, "start");
      // Everything is checked first, so that a mistake leaves all the episodes as they are.
      const checked = starts.flatMap((start, index) => {
        if (!start) return [];
        const stream = start.seed === undefined ? this.#slots[index].stream : this.#source.streamFor(start.seed);
        const picked = start.level === undefined ? undefined : this.#source.levelAt(start.level);
        return { index, picked, stream: stream ?? throwInputError("the first reset needs a seed") };
      });
      for (const { index, picked, stream } of checked) {
        this.#slots[index].stream = stream;
        this.#start(index, picked ?? (await stream()));
      }
    });
  }

  /**
   * Takes one step in every environment. An action that its mask does not allow changes nothing, but counts as a step.
   *
   * @param actions - An action for each environment. It is ignored if that environment's episode has ended.
   * @returns A problem if there is no such action, or if no level could be made.
   */
  step(actions: ArrayLike<number>): Promise<Result<void>> {
    return attemptAsync(async () => {
      this.#requireOneEach(actions, "action");
      const last = this.spaces.actionCount - 1;
      for (let index = 0; index < actions.length; index++)
        if (!this.#episodeAt(index).isOver) requireWithin("an action", actions[index], 0, last);
      for (const index of this.#act(actions)) {
        const { stream } = this.#slots[index];
        if (this.#autoreset && stream) this.#start(index, await stream());
      }
    });
  }

  /**
   * Takes one step in one environment, with moves in the puzzle's notation instead of an action. It does nothing if the
   * episode has ended.
   *
   * @param index - The environment, counted from 0.
   * @param text - One or more moves.
   * @returns Why the moves were refused, if they were. Then none is made, but the step counts.
   */
  play(index: number, text: string): string | undefined {
    const episode = this.#episodeAt(index);
    const played = attempt(() => (episode.isOver ? 0 : episode.play(unwrap(readAnswer(this.#shared.puzzle, text)))));
    this.#write(index, episode, played.ok ? played.value : episode.wait());
    return played.ok ? undefined : played.problem.cause;
  }

  /**
   * Asks the solver for the next action. It sees only what a player sees, and its plan is kept while it is followed.
   *
   * @param index - The environment, counted from 0.
   * @returns The action. It is undefined if the game has ended, cannot be won, or is too hard.
   */
  expertAction(index: number): Promise<Result<number | undefined>> {
    return attemptAsync(async () => this.#episodeAt(index).expertAction(this.#slots[index].mask));
  }

  /**
   * Returns what a player sees in one environment, for `picture` or `puzzle.view.text`. The next step may change it.
   *
   * @param index - The environment, counted from 0.
   */
  seen(index: number): unknown {
    return this.#episodeAt(index).seen;
  }

  /**
   * Returns an episode as a record, which the app and the command line can open.
   *
   * @param index - The environment, counted from 0.
   * @param previous - Asks for the episode before the present one.
   */
  record(index: number, previous = false): Result<GameRecord> {
    return attempt(() => {
      const present = this.#episodeAt(index);
      const episode = previous ? this.#slots[index].previous : present;
      return episode?.record() ?? throwInputError("there has been no episode before this one");
    });
  }

  /** Steps the episodes that are under way, and lists the others. */
  #act(actions: ArrayLike<number>): number[] {
    const ended: number[] = [];
    for (let index = 0; index < actions.length; index++) {
      const episode = this.#episodeAt(index);
      if (episode.isOver) {
        this.rewards[index] = 0;
        ended.push(index);
      } else if (this.#slots[index].mask[actions[index]]) {
        this.#write(index, episode, episode.act(actions[index]));
      } else {
        this.rewards[index] = episode.wait();
        this.truncated[index] = Number(episode.isTruncated);
      }
    }
    return ended;
  }

  #start(index: number, { level, number }: EpisodeLevel): void {
    const slot = this.#slots[index];
    slot.previous = slot.episode;
    slot.episode = new Episode(this.#shared, level);
    this.levels[index] = number;
    this.#write(index, slot.episode, 0);
  }

  #write(index: number, { seen, status, isTruncated }: Episode, reward: number): void {
    const { observation, mask } = this.#slots[index];
    const { encoding } = this.#shared;
    encoding.writeObservation(seen, observation.fill(0));
    mask.fill(0);
    if (status === "playing") encoding.writeMask(seen, mask);
    this.rewards[index] = reward;
    this.terminated[index] = Number(status !== "playing");
    this.truncated[index] = Number(isTruncated);
    this.won[index] = Number(status === "won");
  }

  #episodeAt(index: number): Episode {
    const slot = this.#slots[index] ?? throwInputError(`there is no environment ${index}`);
    return slot.episode ?? throwInputError("no episode has started; call reset first");
  }

  #requireOneEach({ length }: ArrayLike<unknown>, noun: string): void {
    const { length: count } = this.#slots;
    if (length !== count) throwInputError(`give one ${noun} for each environment: ${count}, not ${length}`);
  }
}
