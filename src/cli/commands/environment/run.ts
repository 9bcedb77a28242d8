// Runs `environment`: it makes a batch, describes it in a first message, and then answers one message after another
// until standard input ends.
import { isatty } from "node:tty";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import type { Values } from "../../../core/contract/settings.ts";
import { Batch, type BatchOptions } from "../../../core/environment/batch.ts";
import type { Entry } from "../../../core/files/format.ts";
import { describeProblem, problemOf, throwInputError, unwrap } from "../../../core/util/result.ts";
import { loadPuzzle } from "../../../puzzles/index.ts";
import { readInput } from "../../io/inputs.ts";
import { reportWarnings } from "../../io/output.ts";
import { answerCall, FRAME, resultsMessage } from "./calls.ts";
import { type BinaryMessage, jsonMessage, KINDS, readMessage, writeMessage } from "./messages.ts";

export interface EnvironmentOptions extends Pick<BatchOptions, "count" | "maxSteps" | "padTo" | "autoreset"> {
  readonly levels?: string;
}

/** The Python package checks this number. Raise it in both places when a message changes. */
const PROTOCOL = 1;

async function entriesOf({ id }: Puzzle, input: string): Promise<readonly Entry[]> {
  if (input === "-") throwInputError("the levels cannot come from standard input, which carries the messages");
  return unwrap(await readInput(input, { puzzle: id })).opened.entries;
}

async function answer(puzzle: Puzzle, batch: Batch, { kind, content }: BinaryMessage): Promise<BinaryMessage> {
  try {
    if (kind === KINDS.json) return await answerCall(puzzle, batch, content);
    unwrap(await batch.step(new Int32Array(content.buffer, 0, content.length >> 2)));
    return resultsMessage(batch);
  } catch (error) {
    return jsonMessage(describeProblem(problemOf(error)), KINDS.error);
  }
}

async function createBatch(puzzle: Puzzle, settings: Values, options: EnvironmentOptions): Promise<Batch> {
  const levels = options.levels === undefined ? undefined : await entriesOf(puzzle, options.levels);
  // A search does not notice the end of standard input, so it stops if the process that started this one has ended.
  const parent = process.ppid;
  return unwrap(await Batch.create(puzzle, { ...options, settings, levels, isOver: () => process.ppid !== parent }));
}

export async function runEnvironment(id: string, settings: Values, options: EnvironmentOptions): Promise<void> {
  if (isatty(0)) throwInputError("this command takes binary messages from the Python package, and not from a terminal");
  const puzzle = await loadPuzzle(id);
  const batch = await createBatch(puzzle, settings, options);
  reportWarnings(batch.skipped);
  await writeMessage(jsonMessage({ protocol: PROTOCOL, ...batch.spaces, levelCount: batch.levelCount, frame: FRAME }));
  for (let message = readMessage(); message; message = readMessage())
    await writeMessage(await answer(puzzle, batch, message));
}
