// Reads the files that Simon Tatham's Mines saves. Each line is `KEY:LENGTH:VALUE`. The file has the game's ID in two
// parts, and one line for each state after the first, which says how the player got there.
import type { Source } from "../../../core/files/source.ts";
import type { GameData } from "../../../core/game/record.ts";
import { LIMITS, requireWithin } from "../../../core/util/limits.ts";
import { attempt, type Problem, throwInputError, unwrap } from "../../../core/util/result.ts";
import { quote } from "../../../core/util/text.ts";
import type { MinesLevel } from "../level.ts";
import { rules } from "../rules.ts";

export const isTathamSave = ({ text }: Source): boolean =>
  /^\s*SAVEFILE\s*:\d+:Simon Tatham/im.test(text.slice(0, 4096));

const ACTIONS: Readonly<Record<string, string>> = { O: "open", F: "flag", C: "chord" };

interface Field {
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

/** Plays the saved steps, and returns the moves of each. It stops at the first step that cannot be played here. */
function replay(level: MinesLevel, fields: readonly Field[], warnings: Problem[]): string[][] {
  const steps: string[][] = [];
  let state = rules.start(level);
  for (const { key, value, line } of fields) {
    const step: string[] = [];
    for (const part of value.split(";").filter(Boolean)) {
      const [, action, cell] = (key === "MOVE" && /^([OFC])(\d+,\d+)$/.exec(part)) || [];
      // One wrong chord opens several mines there, but the first of them ends the game here.
      if (step.length > 0 && rules.status(state) !== "playing") break;
      // The first click is part of the level, and so has been played already.
      if (steps.length === 0 && action === "O" && cell === level.opened?.join()) continue;
      const move = `${ACTIONS[action]} ${cell}`;
      const played = action && rules.status(state) === "playing" ? rules.play(state, [move]) : undefined;
      if (!played?.ok) {
        const what = key === "SOLVE" ? "the program's own solution" : `the move ${quote(part)}`;
        warnings.push({ line, cause: `the game is read up to ${what}, which cannot be played here` });
        return steps;
      }
      state = played.value;
      step.push(move);
    }
    steps.push(step);
  }
  return steps;
}

/** Reads the game with its undone moves. `readId` turns a game ID into a level. */
export function readTathamSave({ lines }: Source, readId: (id: string) => MinesLevel) {
  const fields = lines.flatMap((text, index): Field[] => {
    const [, key, value] = /^\s*([A-Z]+)\s*:\d+:(.*)$/i.exec(text) ?? [];
    return key ? [{ key: key.toUpperCase(), value, line: index + 1 }] : [];
  });
  const field = (key: string) =>
    fields.find((one) => one.key === key) ?? throwInputError(`the save has no ${key} line`);
  const game = field("GAME");
  if (game.value.toLowerCase() !== "mines")
    throwInputError(`the save is of ${quote(game.value)}, not of Mines`, game.line);
  const [description, position] = [field("DESC"), field("STATEPOS")];
  const level = unwrap(attempt(() => readId(`${field("CPARAMS").value}:${description.value}`), description.line));

  const history = fields.filter(({ key }) => ["MOVE", "SOLVE", "RESTART"].includes(key));
  if (history.length + 1 !== Number(field("NSTATES").value))
    throwInputError("some moves are missing; the save may be cut short");
  requireWithin("the number of moves", history.length, 0, LIMITS.moves);
  const done = requireWithin("STATEPOS", Number(position.value), 1, history.length + 1, position.line) - 1;
  // A restart begins the game afresh, so only the steps between the restarts around the present position count.
  const start = history.slice(0, done).findLastIndex(({ key }) => key === "RESTART") + 1;
  const end = history.findIndex(({ key }, index) => index >= done && key === "RESTART");
  const warnings: Problem[] = [];
  const steps = replay(level, history.slice(start, end < 0 ? undefined : end), warnings);
  const value: GameData<MinesLevel> = {
    level,
    moves: steps.slice(0, done - start).flat(),
    redo: steps.slice(done - start).flat(),
    steps: steps.map(({ length }) => length).filter(Boolean),
  };
  return { entries: [{ ok: true as const, value }], warnings };
}
