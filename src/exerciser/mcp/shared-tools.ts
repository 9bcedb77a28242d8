// The MCP tools and replies that free play and exams share: listing puzzles, showing a position, and making moves.

import { hasCommand } from "../../core/contract/features.ts";
import type { Puzzle } from "../../core/contract/puzzle.ts";
import { describeFigures, type Overlay } from "../../core/contract/report.ts";
import type { Setting } from "../../core/contract/settings.ts";
import type { Game } from "../../core/game/game.ts";
import { picture } from "../../core/scene/picture.ts";
import { toSvg } from "../../core/scene/svg.ts";
import { capitalise } from "../../core/util/text.ts";
import { briefingLines, describeSettingRange } from "../protocol/briefing.ts";
import type { BotSnapshot } from "../protocol/protocol.ts";
import type { McpTool, ToolReply } from "./server.ts";

/** The game that the agent is playing. */
export interface CurrentGame {
  readonly puzzle: Puzzle;
  readonly game: Game;
  readonly snapshot: BotSnapshot;
}

export type ToPng = (svg: string) => Promise<Uint8Array>;

const describeSetting = (setting: Setting): string =>
  `${setting.key} (${describeSettingRange(setting)}; default ${setting.of({})})`;

/** The tools of free play that a puzzle may lack. Each has the name of the command that does the same in the app. */
export const OPTIONAL_TOOLS = ["hint", "analyse", "solve"] as const;

function describeMissingTools(puzzle: Puzzle): string[] {
  const missing = OPTIONAL_TOOLS.filter((name) => !hasCommand(puzzle, name));
  return missing.length > 0 ? [`Not available for this puzzle: ${missing.join(", ")}`] : [];
}

export const listTool = (puzzles: readonly Puzzle[]): McpTool<object> => ({
  name: "list_puzzles",
  description: "The puzzles, each with its rules, how to read its board, how to write its moves, and its settings.",
  isReadOnly: true,
  run: () => ({
    lines: puzzles.flatMap((puzzle) => [
      `# ${puzzle.id}`,
      ...briefingLines(puzzle),
      `Settings: ${puzzle.menu.settings.map(describeSetting).join(", ") || "none"}`,
      ...describeMissingTools(puzzle),
      "",
    ]),
    fields: { puzzles: puzzles.map(({ id, exercise, menu }) => ({ id, ...exercise.briefing, presets: menu.presets })) },
  }),
});

/**
 * Replies with `words` and then the position. It uses only what a player sees, so it cannot reveal hidden information.
 */
export function positionReply(
  { puzzle: { view, exercise }, game, snapshot }: CurrentGame,
  words: ToolReply["lines"] = [],
  overlay?: Overlay,
): ToolReply {
  const figures = describeFigures([
    { key: "moveCount", label: "Moves", value: game.moveCount },
    ...view.figures(game.seen),
  ]);
  return {
    lines: [
      ...words,
      ...view.text(game.seen, overlay),
      `${capitalise(snapshot.status)}. ${figures}`,
      `Board: ${JSON.stringify(snapshot.board)}`,
      exercise.moveGuide?.(game.seen),
    ],
    fields: { ...snapshot, moveCount: game.moveCount },
  };
}

export const lookTool = (current: () => CurrentGame, toPng: ToPng): McpTool<{ picture?: boolean }> => ({
  name: "look",
  description: "The present position as text, and if asked as a picture too.",
  input: { picture: { type: "boolean", description: "Add a PNG of the board." } },
  isReadOnly: true,
  async run(input) {
    const { puzzle, game } = current();
    const png = input.picture ? await toPng(toSvg(picture(puzzle.view, game.seen))) : undefined;
    return { ...positionReply(current()), png };
  },
});

export const moveTool = (
  description: string,
  run: (moves: string[]) => ToolReply | Promise<ToolReply>,
): McpTool<{ moves: string[] }> => ({
  name: "move",
  description: `Makes moves in turn, and shows the position after them. ${description}`,
  input: {
    moves: { type: "array", items: { type: "string" }, description: "One move each, in the puzzle's notation." },
  },
  required: ["moves"],
  run({ moves }, { commit }) {
    commit();
    return run(moves);
  },
});

/** An error reply that says what was wrong with a move, repeats the rules, and shows the position. */
export function illegalMoveReply(current: CurrentGame, fault: string, consequence: string): ToolReply {
  const { rules, notation } = current.puzzle.exercise.briefing;
  return {
    ...positionReply(current, [`${capitalise(fault)}. ${consequence}`, `Rules: ${rules}`, `Moves: ${notation}`]),
    isError: true,
  };
}
