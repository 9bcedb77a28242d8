// The file that `solve --out` and `optimise --out` write: the levels, with the solutions that were found.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Puzzle } from "../../../core/contract/puzzle.ts";
import { type Format, finalState } from "../../../core/files/format.ts";
import { formatsOf } from "../../../core/files/record-format.ts";
import { writeFile } from "../../../core/files/write.ts";
import { creditsOf, type GameData, HELP } from "../../../core/game/record.ts";
import { foundSolution } from "../../../core/solutions/measure.ts";
import { throwInputError, unwrap } from "../../../core/util/result.ts";
import { formatList, plural } from "../../../core/util/text.ts";
import { readFileIfExists } from "../../../store/backends/disk/files.ts";
import { requireWritable } from "../../../system/write-file.ts";
import { type ChosenEntry, type ChosenLevel, isReadable } from "../../io/chosen-levels.ts";
import { chooseFormat, type DestinationOptions, writeDestination } from "../../io/destination.ts";
import type { OpenedInput } from "../../io/inputs.ts";
import { warn } from "../../io/output.ts";
import { isInputFile, lossesOf, requireNoLosses } from "../../io/overwrite.ts";

/**
 * Tells whether a solution is written as the game's own moves. That is so unless one of the puzzle's formats can store
 * solutions beside a level.
 */
const isPlayedOut = ({ formats }: Puzzle): boolean => !formats.some(({ holds }) => holds.includes("solutions"));

/** Returns the game with these moves, which must begin with the game's own. Those keep their undo steps. */
function playedOut(game: GameData, moves: readonly string[]): GameData {
  const { help = [], moves: own = [] } = game;
  let total = 0;
  const steps = game.steps?.filter((size) => {
    total += size;
    return total <= own.length;
  });
  return {
    ...game,
    moves,
    redo: undefined,
    steps: steps?.concat(moves.slice(own.length).map(() => 1)),
    help: [...new Set([...help, HELP.solution])],
  };
}

/** Returns a similar path that no file has yet, such as `levels.2.sok`. */
function unusedName(path: string): string {
  const ending = extname(path);
  for (let copy = 2; ; copy++) {
    const name = `${path.slice(0, path.length - ending.length)}.${copy}${ending}`;
    if (!existsSync(name)) return name;
  }
}

/** Collects solutions and writes them. The constructor reports every error that can be known before the search. */
export class SolutionFile {
  readonly #path: string;
  readonly #levels: readonly ChosenLevel[];
  readonly #format: Format;
  readonly #found = new Map<ChosenLevel, GameData>();
  /** The input that the file is written over, if there is one. */
  readonly #replaced: OpenedInput | undefined;
  #lostGames = 0;

  /** At least one of the chosen levels must be readable. */
  constructor(chosen: readonly ChosenEntry[], path: string, to: DestinationOptions["to"]) {
    const levels = chosen.filter(isReadable);
    const [{ puzzle, input }] = levels;
    if (levels.some((other) => other.puzzle !== puzzle)) throwInputError(`${path} can hold levels of only one puzzle`);
    const formatsWithMoves = [input.opened.format, ...formatsOf(puzzle)].filter(({ holds }) => holds.includes("moves"));
    this.#path = path;
    this.#levels = levels;
    this.#format = chooseFormat(puzzle, { to, out: path }, levels.length, formatsWithMoves);
    const { id, holds } = this.#format;
    if (!holds.some((part) => part === "moves" || part === "position")) {
      throwInputError(
        `${id} holds no moves; give --to ${formatList([...new Set(formatsWithMoves.map(({ id }) => id))], "or")}`,
      );
    }
    requireWritable(path);
    const written = this.#written();
    const file = [...new Set(chosen.map(({ heading }) => heading.file))].find((name) => isInputFile(name, path));
    const replaced = levels.filter(({ heading }) => heading.file === file);
    this.#replaced = replaced[0]?.input;
    if (file !== undefined) {
      requireNoLosses(path, [
        ...(this.#replaced ? lossesOf(this.#replaced, written, id) : ["its content, which cannot be read"]),
        ...(isPlayedOut(puzzle) && replaced.some(({ game }) => game.redo?.length) ? ["its undone moves"] : []),
        ...(holds.includes("moves") ? [] : ["its position"]),
      ]);
    }
    if (written.dropped.length > 0) warn(`${path} cannot hold ${formatList(written.dropped)}`);
  }

  /** Records a solution. Its moves begin at the level's start. `provedBy` is the measure by which none is shorter. */
  add(level: ChosenLevel, moves: readonly string[], finder: "solver" | "optimiser", provedBy?: string): void {
    const { game, puzzle, input } = level;
    const { solutions = [] } = game;
    if (isPlayedOut(puzzle)) {
      const played = playedOut(game, moves);
      // A solver that guesses wrong must not end the user's own game.
      if (input === this.#replaced && puzzle.rules.status(finalState(puzzle.rules, played)) === "lost")
        this.#lostGames++;
      else this.#found.set(level, played);
    } else if (!solutions.some((known) => !known.isReverse && known.moves.join() === moves.join())) {
      this.#found.set(level, {
        ...game,
        solutions: [...solutions, foundSolution(puzzle, game.level, moves, finder, provedBy)],
      });
    }
  }

  save(): void {
    const [path, replaced] = [this.#path, this.#replaced];
    if (this.#lostGames > 0)
      warn(
        `${path} keeps ${plural(this.#lostGames, "game")} unchanged that the solver lost; to see how, choose another file for --out`,
      );
    if (replaced && this.#levels.every((one) => one.input === replaced && !this.#found.has(one))) return;
    const isEdited = replaced && readFileIfExists(path)?.equals(Buffer.from(replaced.content)) === false;
    const target = isEdited ? unusedName(path) : path;
    writeDestination(this.#written().content, this.#format.id, target);
    if (isEdited) warn(`${path} was changed during the search, so the solutions are in ${target}`);
  }

  #written() {
    const [{ puzzle, input }] = this.#levels;
    const credits = this.#levels.every((other) => other.input === input) ? creditsOf(input.opened) : {};
    const games = this.#levels.map((level) => this.#found.get(level) ?? level.game);
    return unwrap(writeFile(puzzle, this.#format.id, { ...credits, games }));
  }
}
