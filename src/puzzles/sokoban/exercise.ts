// Describes Sokoban to bots in the exerciser: the rules, the board and the moves in words, and the limit on moves.
import { boardText, type Exercise, MOVE_SEPARATORS } from "../../core/contract/exercise.ts";
import { success } from "../../core/util/result.ts";
import { readPastedMoves } from "./formats/lurd.ts";
import { xsb } from "./formats/sok.ts";
import type { SokobanLevel } from "./level.ts";
import { rules } from "./rules.ts";
import type { Warehouse } from "./warehouse.ts";

export const exercise: Exercise<SokobanLevel, Warehouse, never> = {
  briefing: {
    rules:
      "Push every crate onto a goal. The worker steps onto floor, or pushes one crate if the square behind it is free. He never pulls, so a crate in a corner stays there.",
    board:
      "`rows` are from the top: # wall, a space floor, . goal, $ crate, * crate on a goal, @ worker, + worker on a goal.",
    notation:
      'A move is one step: "l", "u", "r" or "d" for left, up, right and down. A push may be written in capitals.',
  },
  readMoves(text) {
    const letters = text.replace(MOVE_SEPARATORS, "");
    const read = letters === "" ? success([]) : readPastedMoves(letters);
    return read?.ok ? read.value : undefined;
  },
  text: boardText(rules, xsb),
  maxMoves: ({ rows }) => 20_000 + 500 * rows.join("").length,
};
