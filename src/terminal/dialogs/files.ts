// Writes the game to a file, and opens a game from a file or from pasted text. It asks before it overwrites a file,
// unless the file holds only an earlier state of the same game.

import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, extname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import type { Format } from "../../core/files/format.ts";
import { openFile, warningsAbout, withFileCredits } from "../../core/files/open.ts";
import { formatsOf } from "../../core/files/record-format.ts";
import { FILE_TOO_LARGE } from "../../core/files/source.ts";
import { writeFile } from "../../core/files/write.ts";
import { Game } from "../../core/game/game.ts";
import { creditsOf, HELP } from "../../core/game/record.ts";
import { LIMITS } from "../../core/util/limits.ts";
import { attempt, describeProblem, throwInputError, unwrap } from "../../core/util/result.ts";
import { capitalise, formatList, plural } from "../../core/util/text.ts";
import type { PlayController } from "../../play/controller.ts";
import { reverseGameToOpen } from "../../play/snapshots/reverse-game.ts";
import { requireWritablePlainFile } from "../../store/backends/disk/files.ts";
import { throwSystemError } from "../../system/errors.ts";
import { rewriteLosses } from "../../system/rewrite-losses.ts";
import { writeWholeFile } from "../../system/write-file.ts";
import { startFromInput } from "../open-input.ts";
import type { TerminalServices } from "../services.ts";
import { askForText, askToChoose, type DialogHost } from "./dialog.ts";
import { openReverseGame } from "./reverse-play.ts";

/** For each game, the content of the file that it was last written to or read from. */
const lastFileContent = new WeakMap<Game, Buffer>();

/** Replaces a leading `~` with the home folder, as a shell does. */
const expandHome = (name: string): string => name.replace(/^~(?=\/)/, () => homedir());

/** Returns a file's content, or `undefined` if there is no such file. */
function readIfExists(name: string): Buffer | undefined {
  try {
    const info = statSync(expandHome(name), { throwIfNoEntry: false });
    // Reading a pipe or a device could wait for ever.
    if (info && !info.isFile()) throwInputError(`${name} is not a plain file`);
    if (info && info.size > LIMITS.fileBytes) throwInputError(`${name}: ${FILE_TOO_LARGE}`);
    return info && readFileSync(expandHome(name));
  } catch (error) {
    return throwSystemError(`${name} cannot be read`, error);
  }
}

export function writeUserFile(name: string, content: string | Uint8Array): void {
  requireWritablePlainFile(expandHome(name), name);
  writeWholeFile(expandHome(name), content, { name });
}

/** Whether a file holds an earlier state of this game and nothing else. */
function isEarlierSaveOf(content: Buffer, puzzle: Puzzle, format: Format, game: Game): boolean {
  if (lastFileContent.get(game)?.equals(content)) return true;
  const opened = openFile([puzzle], content);
  const entry = opened.ok ? opened.value.entries[0] : undefined;
  if (!entry?.ok) return false;
  const moves = game.movesBetween(0, game.stepCount).slice(0, entry.value.moves?.length ?? 0);
  const earlier = writeFile(puzzle, format.id, { games: [{ ...game.about, level: game.level, moves }] });
  return earlier.ok && content.equals(Buffer.from(earlier.value.content));
}

/**
 * Lists what would be lost, such as a comment, if a file of this game were written again in this format. The list is
 * empty for a file of any other game.
 */
function lossesOfSave(content: Buffer, puzzle: Puzzle, format: Format, game: Game): string[] {
  const opened = openFile([puzzle], content);
  const entry = opened.ok && opened.value.entries.length === 1 ? opened.value.entries[0] : undefined;
  if (!opened.ok || !entry?.ok) return [];
  const { level, moves = [], redo = [] } = entry.value;
  const line = game.movesBetween(0, game.stepCount);
  const isEarlierState =
    isDeepStrictEqual(level, game.level) && [...moves, ...redo].every((move, index) => move === line[index]);
  if (!isEarlierState && !lastFileContent.get(game)?.equals(content)) return [];
  const stored = unwrap(Game.from(puzzle, { ...entry.value, ...creditsOf(game.about) }));
  const saved = writeFile(puzzle, format.id, { games: [stored.record()] });
  return saved.ok ? rewriteLosses(content, opened.value, saved.value.content, format.id) : [];
}

function describeContent(content: Buffer, puzzle: Puzzle): string {
  const opened = openFile([puzzle], content);
  if (!opened.ok || !opened.value.entries.some(({ ok }) => ok)) return "something else";
  const { length } = opened.value.entries;
  return length > 1 ? plural(length, "level") : "another game";
}

export class GameFiles {
  readonly #services: TerminalServices;
  readonly #host: DialogHost;
  readonly #play: PlayController;

  constructor(services: TerminalServices, host: DialogHost, play: PlayController) {
    this.#services = services;
    this.#host = host;
    this.#play = play;
  }

  /** The file name that the original program uses. */
  get defaultName(): string {
    return this.#services.puzzle.formats[0].fileName;
  }

  askToWrite(): void {
    askForText(this.#host, "Write to:", this.defaultName, (name) => this.write(name));
  }

  askToRead(): void {
    askForText(this.#host, "Read from:", this.defaultName, (name) => this.read(name));
  }

  /** Writes the game in the format that the name's extension selects. */
  write(name: string, isConfirmed = false): void {
    const [{ puzzle }, { game }] = [this.#services, this.#play.session];
    const named = formatsOf(puzzle).find(({ fileName }) => extname(fileName) === extname(name).toLowerCase());
    const format = named ?? puzzle.formats[0];
    this.#try(() => {
      const written = writeFile(puzzle, format.id, { games: [this.#play.recordFor(format)] });
      const { content, dropped } = written.ok
        ? written.value
        : throwInputError(`Cannot write ${name}: ${written.problem.cause}`);
      const existing = readIfExists(name);
      if (existing?.length && !isConfirmed) {
        const lost = lossesOfSave(existing, puzzle, format, game);
        if (lost.length > 0) return this.#confirm(name, `${name} would lose ${formatList(lost)}`);
        if (!isEarlierSaveOf(existing, puzzle, format, game))
          return this.#confirm(name, `${name} holds ${describeContent(existing, puzzle)}`);
      }
      writeUserFile(name, content);
      lastFileContent.set(game, Buffer.from(content));
      // The time played is not reported as lost, because the player would be told so at every save.
      const unsaved = dropped.filter((part) => part !== "the time played");
      const kind = named ? "" : ` (${format.name})`;
      this.#play.say(`Saved ${name}${kind}${unsaved.length > 0 ? `, without ${formatList(unsaved)}` : ""}`);
    });
  }

  read(name: string): void {
    this.#try(() => this.#open(readIfExists(name) ?? throwInputError(`There is no ${name} to read`), name));
  }

  paste(text: string): void {
    this.#try(() => this.#open(text, "Pasted text"));
  }

  #open(content: Buffer | string, name: string): void {
    const play = this.#play;
    const opened = unwrap(openFile([this.#services.puzzle], content, name));
    const [first] = opened.entries;
    if (!opened.entries.some(({ ok }) => ok)) unwrap(first);
    if (opened.entries.length > 1 || !first.ok) {
      this.#host.openSave(() => startFromInput({ opened, content }, this.#services));
      return;
    }
    const { help = [], moves = [], redo = [] } = first.value;
    const game = withFileCredits(first.value, opened);
    const start = { ...game, help: moves.length + redo.length > 0 ? [...help, HELP.loaded] : help };
    const [warning] = [...opened.warnings, ...warningsAbout(opened, first)];
    play.startGame(start, basename(name), warning ? capitalise(describeProblem(warning)) : `Read ${name}`);
    lastFileContent.set(play.session.game, Buffer.from(content));
    const reverse = reverseGameToOpen(play);
    if (reverse) openReverseGame(this.#host, play, this.#services, reverse);
  }

  #confirm(name: string, reason: string): void {
    askToChoose(this.#host, `${reason}. Overwrite it?`, {
      y: ["overwrite", () => this.write(name, true)],
      n: ["keep it", () => this.#play.say(`Kept ${name}`)],
      a: ["another name", () => this.askToWrite()],
    });
  }

  #try(work: () => void): void {
    const done = attempt(work);
    if (!done.ok) this.#play.say(describeProblem(done.problem));
  }
}
