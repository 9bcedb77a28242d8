import { attempt, type Problem, type Result, refuse, unwrap } from "../problem.ts";
import type { Puzzle } from "../puzzle.ts";
import type { GameData, Origin } from "../record.ts";
import { type Contents, type Entry, type Format, LIKENESS } from "./format.ts";
import { linkedText } from "./link.ts";
import { formatsOf } from "./record-format.ts";
import { type Content, type Source, toSource } from "./source.ts";

/** A file that was recognised. It has at least one entry, though any of them may be bad. */
export interface Opened<Level = unknown> extends Contents<Level> {
  readonly file: string;
  readonly puzzle: Puzzle<Level>;
  readonly format: Format<Level>;
  /** About the file as a whole; `warningsAbout` has those about a level. */
  readonly warnings: readonly Problem[];
}

const endingOf = (name: string): string | undefined => /\.\w+$/.exec(name)?.[0].toLowerCase();

/** The formats that the source is most like. Content decides, and the file's ending only breaks a tie. */
function likeliest<Level>(puzzles: readonly Puzzle<Level>[], source: Source, file: string) {
  const ending = endingOf(file);
  const scored = puzzles.flatMap((puzzle) =>
    formatsOf(puzzle).map((format) => {
      const named = ending !== undefined && ending === endingOf(format.fileName) && !/txt|log/.test(ending);
      return { puzzle, format, score: format.recognise(source) + (named ? 0.5 : 0) };
    }),
  );
  const top = Math.max(...scored.map(({ score }) => score));
  return top === LIKENESS.no ? [] : scored.filter(({ score }) => score === top);
}

function readAs<Level>(format: Format<Level>, source: Source, file: string, origin: Origin) {
  const contents = format.read(source);
  if (contents.entries.length === 0) refuse("there is no level in it");
  const entries = contents.entries.map((entry): Entry<Level> => {
    if (!entry.ok) return { ...entry, problem: { ...entry.problem, file } };
    // Whatever a record claims, a game that comes in from outside did not start here.
    return { ok: true, line: entry.line, value: Object.assign(entry.value, { origin }) };
  });
  return { ...contents, entries, warnings: (contents.warnings ?? []).map((warning) => ({ ...warning, file })) };
}

/** Recognises a file, a link or pasted text as one of these puzzles, and reads it. */
export function openFile<Level>(
  puzzles: readonly Puzzle<Level>[],
  content: Content,
  file = "the text",
): Result<Opened<Level>> {
  const result = attempt(() => {
    const given = toSource(content);
    const linked = linkedText(given.text);
    const source = linked === undefined ? given : toSource(linked);
    if (source.text.trim() === "") refuse("it is empty");
    let first: Result<Opened<Level>> | undefined;
    for (const { puzzle, format } of likeliest(puzzles, source, file)) {
      const opened = attempt(() => ({
        file,
        puzzle,
        format,
        ...readAs(format, source, file, linked ? "link" : "file"),
      }));
      if (opened.ok && opened.value.entries.some((entry) => entry.ok)) return opened.value;
      first ??= opened;
    }
    if (first) return unwrap(first);
    return refuse(`it is in no format that Fivefold knows${puzzles.length === 1 ? ` for ${puzzles[0].id}` : ""}`);
  });
  return result.ok ? result : { ok: false, problem: { ...result.problem, file } };
}

/** What is odd about one level of a file. */
export function warningsAbout<Level>({ file, puzzle }: Opened<Level>, entry: Entry<Level>): Problem[] {
  const causes = entry.ok ? (puzzle.rules.warnings?.(entry.value.level) ?? []) : [];
  return causes.map((cause) => ({ file, line: entry.line, cause }));
}

/** A file's only game takes over the file's credits, as there is no collection to keep them. */
export function withCredits(game: GameData, { title, author, notes }: Opened): GameData {
  const allNotes = [notes, game.notes].filter(Boolean).join("\n\n");
  return { ...game, title: game.title ?? title, author: game.author ?? author, notes: allNotes || undefined };
}
