// Reviews a won Sokoban game. It runs the optimiser on the player's solution, once for pushes and once for moves, and
// says how much shorter the solution could be.
import type { Budget } from "../../core/contract/budget.ts";
import type { Review } from "../../core/contract/skills.ts";
import type { GameData } from "../../core/game/record.ts";
import { count } from "../../core/util/lists.ts";
import { plural } from "../../core/util/text.ts";
import type { SokobanLevel } from "./level.ts";
import { optimiser } from "./optimiser/index.ts";
import { formatPushes, isPush, warehouseOf, withPushCase } from "./warehouse.ts";

/** The optimiser's work for each of the two measures. It is small because the player is waiting. */
const WORK = 700_000;

const pushesIn = (moves: readonly string[]): number => count(moves, isPush);

function summaryOf(played: readonly string[], better: readonly string[] | undefined, isProved: boolean): string {
  if (!better)
    return isProved ? "Perfect: no solution takes fewer pushes or fewer moves." : "No shorter way was found.";
  const [pushes, moves] = [pushesIn(better), plural(better.length, "move")];
  if (pushes < pushesIn(played)) return `It can be done in ${formatPushes(pushes)} and ${moves}.`;
  return `It can be done in ${moves}, with ${pushes === pushesIn(played) ? "no more pushes" : formatPushes(pushes)}.`;
}

/** Compares a won game with its shortened versions. `better` has fewer pushes if possible, or else fewer moves. */
export function reviewer({ level, moves = [] }: GameData<SokobanLevel>, budget: Budget): Review {
  const start = warehouseOf(level.rows);
  const played = withPushCase(start, moves) ?? [];
  const byPushes = optimiser.shorten(start, played, "pushes", budget.part(WORK));
  const shorter = byPushes.moves.length <= played.length ? byPushes.moves : played;
  const byMoves = optimiser.shorten(start, shorter, "moves", budget.part(WORK));
  const better = [byPushes.moves, byMoves.moves].find(
    (way) => pushesIn(way) < pushesIn(played) || way.length < played.length,
  );
  return {
    figures: [
      { key: "moveCount", label: "Moves", value: played.length },
      { key: "fewestMoves", label: "Fewest moves found", value: byMoves.moves.length },
      { key: "pushes", label: "Pushes", value: pushesIn(played) },
      {
        key: "fewestPushes",
        label: "Fewest pushes found",
        value: Math.min(pushesIn(byPushes.moves), pushesIn(byMoves.moves)),
      },
    ],
    overlay: [],
    summary: summaryOf(played, better, byPushes.optimal === true && byMoves.optimal === true),
    better,
  };
}
