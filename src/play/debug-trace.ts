// A log of the latest inputs and of what they did to the game. It is printed for `-trace`, and is written with the game
// to a dump file after a crash.
import type { InputResult } from "../core/contract/input.ts";
import type { GameRecord } from "../core/game/record.ts";
import { shorten } from "../core/util/text.ts";
import type { Session, SessionUpdate } from "./session.ts";

const MAX_BYTES = 64 * 1024;
const MAX_LINE_LENGTH = 400;

/** Escapes all but printable ASCII, so that each character is one byte and none can control a terminal. */
const escapeToAscii = (text: string): string =>
  text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

export class DebugTrace {
  /** Called with each line as it is logged. */
  echo: ((line: string) => void) | undefined;
  #text = "";
  #count = 0;

  /** The latest whole lines that fit in 64 kB. */
  get lines(): string[] {
    return this.#text
      .slice(-MAX_BYTES - 1)
      .split("\n")
      .slice(1);
  }

  log(text: string): void {
    const line = `${++this.#count} ${escapeToAscii(shorten(text, MAX_LINE_LENGTH))}`;
    this.#text = `${this.#text.length > 2 * MAX_BYTES ? this.#text.slice(-MAX_BYTES - 1) : this.#text}\n${line}`;
    this.echo?.(line);
  }

  logOpen({ puzzle, game }: Session): void {
    this.log(`open ${puzzle.id}: step ${game.step}, ${game.status}`);
  }

  /** Call it before the input is applied, so that the trace has the input even if applying it crashes. */
  logInput({ moves, command, settings, start, report }: InputResult): void {
    if (moves?.length) this.log(`move ${moves.join("; ")}`);
    if (command) this.log(`command ${command}`);
    if (settings) this.log(`settings ${JSON.stringify(settings)}`);
    if (start) this.log("start");
    if (report) this.log("report");
  }

  logUpdate({ change, transition, refusal }: SessionUpdate, { game }: Session): void {
    const moves = transition ? ` ${transition.moves.join("; ")}` : "";
    if (refusal) this.log(`refused: ${refusal}`);
    if (change) this.log(`${change}${moves}: step ${game.step}, ${game.status}`);
  }

  /** Returns the content of a dump file. It is the game's record with two more fields, so it opens like any record. */
  dump(record: GameRecord | undefined, error: unknown): string {
    const description = error instanceof Error ? (error.stack ?? error.message) : String(error);
    return `${JSON.stringify({ ...record, error: description, trace: this.lines }, undefined, 1)}\n`;
  }
}
