// The lessons of the three techniques for a board without corners.
import type { Technique } from "../../../core/teaching/techniques.ts";
import type { HexagonsLevel } from "../level.ts";
import { TECHNIQUES } from "../method/steps.ts";
import type { HexagonsState } from "../moves.ts";
import { demonstrate, practise } from "./examples.ts";

export const techniquesWithoutCorners: Technique<HexagonsLevel, HexagonsState>[] = [
  {
    ...TECHNIQUES.lead,
    summary: "Without corners: bring one tile home, a cell at a time.",
    text: [
      "Choose a cell next to the tile that is nearer to its home. Bring the space to that cell, by sliding other tiles into the space. Do not move the tile itself, or any finished tile. Then slide the tile into the space.",
      "The space is now behind the tile. Take it round the tile to the front again, and repeat until the tile is home. If finished tiles block one way round, the other way is always open.",
      "When two cells are equally good, choose the one that the space can reach sooner.",
    ],
    demonstrations: [
      demonstrate("The first tile", "11 0 5 3 10 6 13 12 16 7 1 17 8 18 14 2 4 15 9"),
      demonstrate("Past finished tiles", "1 2 3 4 5 6 8 15 12 0 18 13 14 17 16 7 10 11 9"),
    ],
    practice: practise("lead", false, ({ parts }) => parts.length > 2),
  },
  {
    ...TECHNIQUES["row-end"],
    summary: "Without corners: from the widest row down, place a row's last tile before the one beside it.",
    text: [
      "A cell can only be filled while two of its neighbours are unfinished, because the tile comes in from one and the space from the other.",
      "In the widest row and below it, the last cell of a row has only one neighbour underneath. So when two tiles of the row are left, lead the last tile home first. Then lead the other one in from below. On 3x3, the widest row goes 8, 9, 10, 12, 11.",
      "If the last tile but one is home too early, treat it as unfinished, and move it as you would any other tile.",
    ],
    demonstrations: [demonstrate("Tile 12 before tile 11", "1 2 3 4 5 6 7 8 9 10 15 16 13 0 17 14 18 11 12")],
    practice: practise("row-end", false, ({ tile, group }) => tile === group.cells[0] + 1),
  },
  {
    ...TECHNIQUES.zigzag,
    summary: "Without corners: fill the last two rows together, from left to right.",
    text: [
      "Tiles cannot pass each other in a single row, so the last two rows are filled together. Always lead home the tile of the leftmost unfinished cell. That is a cell of the upper row, then one of the lower row, and so on in a zigzag.",
      "On 3x3 the order is 13, 17, 14, 18, 15, 16. At the end, two tiles and the space are left in a triangle. Slide the two round it until they are home.",
    ],
    demonstrations: [demonstrate("The last two rows", "1 2 3 4 5 6 7 8 9 10 11 12 18 14 0 15 16 13 17")],
    practice: practise("zigzag", false, ({ tile }) => tile === 13),
  },
];
