import type { Format } from "../core/files/format.ts";
import { formatsOf } from "../core/files/record-format.ts";
import { writeFile } from "../core/files/write.ts";
import { refuse, unwrap } from "../core/problem.ts";
import { creditsOf, type GameData, HELP } from "../core/record.ts";
import { listing } from "../core/words.ts";
import { requireWritable } from "../system/write-file.ts";
import { chooseFormat, type Destination, deliver, guardInput } from "./destination.ts";
import type { Position } from "./each-level.ts";
import { warn } from "./output.ts";

/** The levels of a run, written with the lines of play that it has found. Whatever can be refused is, before the run. */
export class SolutionFile {
  readonly #path: string;
  readonly #positions: readonly Position[];
  readonly #format: Format;
  readonly #found = new Map<Position, GameData>();

  constructor(positions: readonly Position[], path: string, to: Destination["to"]) {
    const [{ puzzle, input }] = positions;
    if (positions.some((other) => other.puzzle !== puzzle)) refuse(`${path} can hold levels of only one puzzle`);
    const fit = [input.opened.format, ...formatsOf(puzzle)].filter(({ holds }) => holds.includes("moves"));
    this.#path = path;
    this.#positions = positions;
    this.#format = chooseFormat(puzzle, { to, out: path }, positions.length, fit);
    if (!this.#format.holds.some((part) => part === "moves" || part === "position")) {
      refuse(`${this.#format.id} holds no moves; give --to ${listing([...new Set(fit.map(({ id }) => id))], "or")}`);
    }
    requireWritable(path);
    const { dropped } = this.#written();
    const filesOf = new Map(positions.map(({ input, heading }) => [input, heading.file]));
    for (const [{ opened, levels }, file] of filesOf) {
      const isWhole = levels.length === opened.entries.length && levels.every(({ entry }) => entry.ok);
      guardInput(file, path, isWhole ? dropped : ["other levels", ...dropped]);
    }
    if (dropped.length > 0) warn(`${path} cannot hold ${listing(dropped)}`);
  }

  /** The moves run from the level's start. */
  add(position: Position, moves: readonly string[]): void {
    const { game, puzzle } = position;
    const { solutions = [], help = [] } = game;
    // Where a puzzle's own files keep solutions beside a level, they go there. Any other game is left played out.
    if (!puzzle.formats.some(({ holds }) => holds.includes("solutions"))) {
      this.#found.set(position, {
        ...game,
        moves,
        redo: undefined,
        steps: undefined,
        help: [...new Set([...help, HELP.solution])],
      });
    } else if (!solutions.some((known) => known.moves.join() === moves.join())) {
      this.#found.set(position, { ...game, solutions: [...solutions, { title: "Solution", moves }] });
    }
  }

  save(): void {
    deliver(this.#written().content, this.#format.id, this.#path);
  }

  #written() {
    const [{ puzzle, input }] = this.#positions;
    const credits = this.#positions.every((other) => other.input === input) ? creditsOf(input.opened) : {};
    const games = this.#positions.map((position) => this.#found.get(position) ?? position.game);
    return unwrap(writeFile(puzzle, this.#format.id, { ...credits, games }));
  }
}
