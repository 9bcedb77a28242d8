// The Hexagons tutorial. Its four steps teach sliding one tile, sliding a row, and moving tiles that have corners.
import type { Lesson, LessonStep } from "../../core/contract/lesson.ts";
import { unwrap } from "../../core/util/result.ts";
import { findShortestWin } from "../../search/shortest-win.ts";
import { hexCentreOf } from "./geometry.ts";
import type { HexagonsUiState } from "./input.ts";
import { HEX_DIRECTIONS, type HexagonsShape, oppositeHexDirection } from "./layout.ts";
import { type HexagonsLevel, solved } from "./level.ts";
import { markForCell } from "./marks.ts";
import { type HexagonsState, slideOf } from "./moves.ts";
import { rules } from "./rules.ts";

const SLIDES = [...HEX_DIRECTIONS.keys()].map(String);

/**
 * Makes a step whose board is solved by these slides. A slide counts as a mistake if it leaves the board further from
 * solved than it was at the start.
 */
function solvedBy(
  shape: HexagonsShape,
  way: readonly number[],
): Pick<LessonStep<HexagonsLevel, HexagonsState>, "game" | "guidance"> {
  const scramble = way.toReversed().map((direction) => String(oppositeHexDirection(direction)));
  const { tiles } = unwrap(rules.play(rules.start(solved(shape)), scramble));
  return {
    game: { level: { ...shape, tiles: [...tiles] } },
    guidance(state) {
      const moves = findShortestWin(rules, state, SLIDES, way.length);
      if (!moves) return { fault: "That slide mixes the tiles further. The arrow will show the one that helps." };
      // Without corners, consecutive slides in one direction are a single gesture.
      const bend = moves.findIndex((move, index) => move !== moves[0] || (state.corners && index > 0));
      return moves.length === 0 ? undefined : { moves: bend < 0 ? moves : moves.slice(0, bend) };
    },
  };
}

const BY_KEYS = "<ArrowLeft> <ArrowRight> slide a tile sideways, <7> <9> upwards, and <1> <3> downwards.";

export const lesson: Lesson<HexagonsLevel, HexagonsState, HexagonsUiState> = {
  steps: [
    {
      title: "Slide a tile",
      text: "Put the tiles in reading order, with the space last. A tile slides into the space beside it.",
      instructions: {
        touch: "Tap the 6.",
        mouse: "Click the 6.",
        keys: "Press <ArrowLeft> to slide the 6 to the left.",
      },
      successMessage: "From 1 to 6, and then the space: solved.",
      ...solvedBy({ corners: false, sizeX: 2, sizeY: 2 }, [4]),
    },
    {
      title: "Slide a row",
      text: "Any tile in line with the space can move. It pushes the tiles before it.",
      instructions: {
        touch: "Tap the 5, which pushes the 2. Then the 9.",
        mouse: "Click the 5, which pushes the 2. Then the 9.",
        keys: BY_KEYS,
      },
      successMessage: "Round tiles slide like that in all six directions.",
      ...solvedBy({ corners: false, sizeX: 3, sizeY: 2 }, [0, 0, 4, 4]),
    },
    {
      title: "Tiles with corners",
      text: "Corners catch on each other, so this board has two spaces. Only a tile that touches both can move.",
      instructions: {
        touch: "Drag the 6 along the arrow.",
        mouse: "Drag the 6 along the arrow.",
        keys: BY_KEYS,
      },
      successMessage: "Solved. A thin circle always shows which tiles can move.",
      ...solvedBy({ corners: true, sizeX: 3, sizeY: 2 }, [0]),
    },
    {
      title: "Walk the spaces home",
      text: "The two spaces travel together. Slide tiles through them until they are last.",
      instructions: {
        touch: "Drag each tile along its arrow.",
        mouse: "Drag each tile along its arrow.",
        keys: BY_KEYS,
      },
      successMessage: "Solved! In a game, Corners switches between the two kinds.",
      ...solvedBy({ corners: true, sizeX: 3, sizeY: 2 }, [5, 0, 0]),
    },
  ],
  promptFor(state, moves) {
    const { layout } = state;
    const direction = Number(moves[0]);
    const slides = moves.flatMap(
      (_, made) => slideOf(unwrap(rules.play(state, moves.slice(0, made))), direction) ?? [],
    );
    const { from, to } = slides[slides.length - 1];
    return {
      overlay: [
        { ...markForCell(layout, slides[0].to, "move"), move: moves[0] },
        ...(slides.length > 1 ? [markForCell(layout, from, "tile")] : []),
      ],
      description: `Slide ${slides.map((slide) => state.tiles[slide.from]).join(" and ")} ${HEX_DIRECTIONS[direction].name}.`,
      gesture: state.corners
        ? { kind: "drag", points: [from, to].map((cell) => hexCentreOf(layout, cell)) }
        : { kind: "tap", points: [hexCentreOf(layout, from)] },
    };
  },
};
