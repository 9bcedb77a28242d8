// The stored state of a walk-through, which is a test game that shows each move of a solution. It holds the position
// and the solution. Someone who follows it with a physical puzzle needs the same moves after a reload, and a new search
// might choose other moves.
import * as z from "zod/mini";
import type { HintPlan } from "../../core/contract/hint-plan.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { Game } from "../../core/game/game.ts";

const moves = z.array(z.string());

/** The solution that the hints follow. Its first position is given by the moves that lead to it, as a state is not JSON. */
const lineSchema = z.object({ after: moves, moves, optimal: z.optional(z.boolean()) });

export const walkThroughSchema = z.object({
  game: z.object({ level: z.unknown(), moves, redo: moves, steps: z.optional(z.array(z.int())) }),
  line: z.optional(lineSchema),
  /** True if the hints follow the puzzle's human method, and not the shortest line. Then there is no `line`. */
  byMethod: z.optional(z.boolean()),
  /** The undo step at which the technique that is under way began. */
  techniqueStart: z.optional(z.int()),
  /** True while the walk-through shows instead of the editor. */
  isOpen: z.boolean(),
});

export type WalkThrough = z.infer<typeof walkThroughSchema>;

/** Returns the stored form of a plan that a hint has just made in this game, if that plan is a list of moves. */
export function toStoredLine(game: Game, plan: unknown): WalkThrough["line"] {
  const { from, ...rest } = Object(plan);
  return from === undefined ? undefined : lineSchema.safeParse({ ...rest, after: game.moves }).data;
}

/** Returns the plan for the next hint to continue, or `undefined` unless the stored moves solve the level. */
export function toHintPlan(puzzle: Puzzle, { game: { level }, line }: WalkThrough): HintPlan<unknown> | undefined {
  if (!line) return undefined;
  const { after, ...plan } = line;
  const [start, end] = [after, [...after, ...plan.moves]].map((played) => Game.from(puzzle, { level, moves: played }));
  return start.ok && end.ok && end.value.status === "won" ? { from: start.value.seen, ...plan } : undefined;
}
