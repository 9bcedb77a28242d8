// The recording of a game: what the pointer did and when, and which input made which moves. It is stored as one short
// text that only ever grows at its end, so adding to it and saving it stay cheap. docs/formats.md gives the encoding.
import type { PointerAction } from "../contract/input.ts";
import { clamp } from "../util/geometry.ts";
import { throwInputError } from "../util/result.ts";

/** One entry of a recording: everything that one pointer event, one key or one step of a solver did. */
export interface RecordedInput {
  /** The time on the game's clock, in milliseconds. */
  readonly ms: number;
  /** What the pointer did. The list is empty for moves that came from elsewhere, such as a hint. */
  readonly actions: readonly PointerAction[];
  /** How many of the game's `moves` and `redo` were made up to here. Moves that undo has discarded do not count. */
  readonly moveCount: number;
}

/** Positions are kept to this fraction of a board unit, which is one pixel of a classic Minesweeper cell. */
export const STEPS_PER_UNIT = 16;

/** A position further from the origin is moved in to this distance, which is far outside any board. */
const FARTHEST_UNITS = 2 ** 16;

/**
 * A path keeps at most one point in `ms`, which is every second frame of a usual screen. The gap doubles each time the
 * text grows by `doublesAfter` characters, so that an hour of constant motion takes about 80 kB.
 */
const PATH_GAP = { ms: 25, doublesAfter: 16_000 };

/** The stored code of an action is its index here. */
const ACTION_KINDS = [
  { type: "move" },
  { type: "down", button: "left" },
  { type: "up", button: "left" },
  { type: "down", button: "right" },
  { type: "up", button: "right" },
  { type: "down", button: "middle" },
  { type: "up", button: "middle" },
] as const satisfies readonly Pick<PointerAction, "type" | "button">[];

/** The other codes. `sameInput` is added to an action's code if the action belongs to the input before it. */
const CODE = { noAction: 7, sameInput: 8, moves: 15, count: 16 };

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;

/** Writes a whole number with its lowest digit first. Every digit but the last has `BASE` added. */
function encodeNumber(value: number): string {
  return value < BASE ? DIGITS[value] : DIGITS[BASE + (value % BASE)] + encodeNumber(Math.floor(value / BASE));
}

const encodeSigned = (value: number): string => encodeNumber(value < 0 ? -2 * value - 1 : 2 * value);

const toSteps = (units: number): number => Math.floor(clamp(units, -FARTHEST_UNITS, FARTHEST_UNITS) * STEPS_PER_UNIT);

/** Returns functions that read the numbers of a text one after another. */
function numberReader(text: string) {
  let index = 0;
  const refuse = () => throwInputError(`the recording is damaged at character ${index}`);
  function unsigned(): number {
    for (let value = 0, weight = 1; weight < Number.MAX_SAFE_INTEGER; weight *= BASE) {
      const digit = index < text.length ? DIGITS.indexOf(text[index++]) : -1;
      if (digit < 0) break;
      value += (digit % BASE) * weight;
      if (digit < BASE) return value;
    }
    return refuse();
  }
  function signed(): number {
    const value = unsigned();
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }
  return { unsigned, signed, refuse, isAtEnd: () => index >= text.length };
}

/**
 * Decodes the `recording` of a record.
 *
 * @param text - The recording.
 * @returns Its inputs, in order of time.
 * @throws An `Error` with a `problem` field, if the text is damaged. `Game.from` refuses such a record too.
 * @example
 * ```ts
 * for (const { ms, actions } of readRecording(game.record().recording ?? "")) console.log(ms, actions);
 * ```
 */
export function readRecording(text: string): RecordedInput[] {
  const read = numberReader(text);
  const inputs: { ms: number; actions: PointerAction[]; moveCount: number }[] = [];
  /** For each input that made moves, how many moves there were before them. */
  const movesBefore = new Map<number, number>();
  let [ms, x, y, moveCount] = [0, 0, 0, 0];
  while (!read.isAtEnd()) {
    const head = read.unsigned();
    const [code, amount] = [head % CODE.count, Math.floor(head / CODE.count)];
    if (code < CODE.sameInput) {
      ms += amount;
      inputs.push({ ms, actions: [], moveCount });
    }
    const input = inputs.at(-1) ?? read.refuse();
    if (code === CODE.moves) {
      const before = read.unsigned();
      movesBefore.set(inputs.length - 1, before);
      moveCount = input.moveCount = before + amount;
    } else if (code !== CODE.noAction) {
      x += read.signed();
      y += read.signed();
      input.actions.push({ ...ACTION_KINDS[code % CODE.sameInput], x: x / STEPS_PER_UNIT, y: y / STEPS_PER_UNIT });
    }
  }
  // A move that follows an undo replaces the undone moves, so the earlier inputs lose those moves.
  for (let index = inputs.length - 1, kept = moveCount; index >= 0; index--) {
    inputs[index].moveCount = Math.min(inputs[index].moveCount, kept);
    kept = Math.min(kept, movesBefore.get(index) ?? kept);
  }
  return inputs;
}

/** Adds to a recording. Each time and position is stored as the difference from the one before. */
export class Recorder {
  #text: string;
  #ms: number;
  #x: number;
  #y: number;

  /** Continues a recording. It throws an input error if the text is damaged. */
  constructor(text = "") {
    const inputs = readRecording(text);
    const { x = 0, y = 0 } = inputs.findLast(({ actions }) => actions.length > 0)?.actions.at(-1) ?? {};
    this.#text = text;
    this.#ms = inputs.at(-1)?.ms ?? 0;
    this.#x = Math.round(x * STEPS_PER_UNIT);
    this.#y = Math.round(y * STEPS_PER_UNIT);
  }

  get text(): string {
    return this.#text;
  }

  /** Returns false for a mere movement that is too near to the last input, in time or in space, to be worth keeping. */
  isWorthKeeping(ms: number, actions: readonly PointerAction[]): boolean {
    if (actions.some(({ type }) => type !== "move")) return true;
    const gap = PATH_GAP.ms * 2 ** Math.floor(this.#text.length / PATH_GAP.doublesAfter);
    return ms - this.#ms >= gap && actions.some(({ x, y }) => toSteps(x) !== this.#x || toSteps(y) !== this.#y);
  }

  /** Adds an input. A time before that of the last input counts as the same time. */
  addInput(ms: number, actions: readonly PointerAction[]): void {
    const delay = clamp(Math.round(ms) - this.#ms, 0, 2 ** 40);
    this.#ms += delay;
    let entry = actions.length === 0 ? encodeNumber(delay * CODE.count + CODE.noAction) : "";
    for (const [index, action] of actions.entries()) {
      const code = ACTION_KINDS.findIndex(
        (kind) => kind.type === action.type && (kind.type === "move" || kind.button === action.button),
      );
      const [x, y] = [toSteps(action.x), toSteps(action.y)];
      entry += encodeNumber(code + (index === 0 ? delay * CODE.count : CODE.sameInput));
      entry += encodeSigned(x - this.#x) + encodeSigned(y - this.#y);
      [this.#x, this.#y] = [x, y];
    }
    this.#text += entry;
  }

  /** Notes that the last input made `count` moves, which follow the first `before` moves of the game. */
  addMoves(before: number, count: number): void {
    this.#text += encodeNumber(count * CODE.count + CODE.moves) + encodeNumber(before);
  }
}
