// The lessons of the five techniques for a board with corners.
import type { Technique } from "../../../core/teaching/techniques.ts";
import type { HexagonsLevel } from "../level.ts";
import type { PlacedStep } from "../method/index.ts";
import { nameOfRotation } from "../method/rings.ts";
import { slidesOf, TECHNIQUES } from "../method/steps.ts";
import type { HexagonsState } from "../moves.ts";
import { demonstrate, practise } from "./examples.ts";
import { picturesAfter } from "./pictures.ts";

type HexagonsTechnique = Technique<HexagonsLevel, HexagonsState>;

const isSingle = ({ group }: PlacedStep) => group.cells.length === 1;

const turn: HexagonsTechnique = {
  ...TECHNIQUES.turn,
  summary: "With corners: move five tiles round an empty centre, and nothing else.",
  text: [
    "A centre is any cell that is not on the edge of the board, and its ring is the six cells round it. Ring 5 means the ring round cell 5, which is the home of tile 5.",
    "A ring can turn when one space is on its centre. The other space, the outer space, is then in the ring. If neither space is on the centre of an unfinished ring, slide the tile on such a centre into either space.",
    "Only two tiles can move now, one on each side of the outer space. To turn the ring clockwise, take the one that gets into the outer space by moving clockwise, and drag it there. Then slide the tile behind it into the cell that it left, and so on. Never slide a tile onto the centre. For counterclockwise, start with the other tile. These words always mean the way that the tiles move, and the outer space goes the other way.",
    "Six slides make a lap. After a lap, the outer space is back where it began, and each of the five tiles has moved on to the place of the tile in front of it.",
    "A turn never changes the order of the five tiles, but it can bring any of them to any cell of the ring. Either direction gets there, so choose the shorter.",
    "When the tile arrives, go on in the same direction until the outer space is on the centre of the ring that you want to turn next. That does not move the tile again. If the tile was on its cell from the start, turn the way that does not move it.",
    "With the keys, a turn goes round and round the number pad. Clockwise is 7, 4, 1, 3, 6, 9, and counterclockwise is 7, 9, 6, 3, 1, 4. Start at the key of the first tile's direction: 7 is up left, 6 is right, and so on.",
  ],
  pictures: picturesAfter(2, {
    title: "A ring that can turn",
    text: "The centre of ring 10 is empty, and the outer space has a star. Tile 7 goes into it clockwise, or tile 12 counterclockwise.",
    position: "8 4 15 14 7 -1 17 3 16 0 12 11 5 10 13 9 1 2 6",
    marks: [
      ["ring", 10],
      ["star", 6],
    ],
  }),
  demonstrations: [
    demonstrate("Turn a tile home", "8 -1 10 7 0 12 15 2 1 11 4 17 14 3 16 9 5 6 13"),
    demonstrate("The last turn of a game", "1 2 3 4 5 6 7 8 9 11 16 12 13 -1 0 15 17 10 14"),
  ],
  practice: practise("turn", true, (step) => isSingle(step) && slidesOf(step.parts).length > 5),
};

const carry: HexagonsTechnique = {
  ...TECHNIQUES.carry,
  summary: "With corners: take a tile anywhere, by passing it from ring to ring.",
  text: [
    "When the outer space is on another centre, both spaces are on centres, and you can turn either ring. That is how you change from one ring to the next.",
    "First bring the spaces to the tile. Turn until the outer space is on a centre that is nearer to the tile, change rings, and repeat until the tile is in a ring that you can turn. A tile that lies on a centre is in the rings of the centres beside it.",
    "Then choose the next centre: a neighbour of the present one that is nearer to where the tile must go. Two cells touch both centres. Turn until the tile is on one of those two cells, and go on until the outer space is on the next centre. The tile is then in the next ring too, so change rings.",
    "Repeat that until the tile is in the ring that you want, and turn it to its cell. Never turn a ring that holds a finished tile. If your last turn finished a ring, leave it through a centre that comes later in reading order.",
  ],
  pictures: picturesAfter(3, {
    title: "From ring 14 to ring 9",
    text: "Turn the outlined ring until the tile is on one of the dashed cells and the starred centre is empty.",
    marks: [
      ["ring", 14],
      ["goal", 10],
      ["goal", 13],
      ["star", 9],
    ],
  }),
  demonstrations: [
    demonstrate("From the next ring", "1 2 3 4 12 14 9 8 0 13 16 7 5 -1 17 11 15 6 10"),
    demonstrate("Fetch a tile and carry it", "10 11 8 4 2 13 1 9 16 3 7 5 14 6 -1 0 17 15 12"),
  ],
  practice: practise("carry", true, isSingle),
};

/**
 * The groups of a 3x3 board that have more than one cell. `feeder` is the ring that brings a tile to the entry, and
 * `remover` is the one that takes a tile from the exit. Cells count from 1.
 */
export const CHAINS = [
  { tiles: "2 and 3", ring: 6, inwards: -1, door: 3, entry: 7, feeder: 11, exit: 5, remover: 10 },
  { tiles: "4 and 8", ring: 9, inwards: 1, door: 8, entry: 13, feeder: 14, exit: 5, remover: 10 },
  { tiles: "6, 7 and 12", ring: 11, inwards: -1, door: 12, entry: 16, feeder: 15, exit: 10, remover: 15 },
  { tiles: "9, 13 and 17", ring: 14, inwards: 1, door: 17, entry: 18, feeder: 15, exit: 10, remover: 15 },
] as const;

const chain: HexagonsTechnique = {
  ...TECHNIQUES.chain,
  summary: "With corners: bring two or three tiles home together, one behind the other.",
  text: [
    "Some cells can only be reached by one unfinished ring. They are that ring's group. Turning the ring to place one of their tiles would move the others, so the tiles go in one behind the other, lowest number first. The tiles that have gone in are the chain.",
    "Every tile goes in by the same two cells. The door is the home of the group's highest tile. The entry is the cell of the ring just before the door. The pictures show the four groups of a 3x3 board, with the door circled and the entry dashed. A star marks the centre of the ring that brings a tile to the entry.",
    "Carry the lowest tile into the ring, and turn it onto the door, even if that takes it away from its home. Go on until the outer space is on a later centre. Do not turn this ring again until the next tile is ready.",
    "Carry the next tile into the ring of the starred centre, using later rings only. Turn that ring until the tile is on the entry and the outer space is on the centre of the group's ring.",
    "Now turn the group's ring one lap, so that the tile steps from the entry onto the door and pushes the chain ahead of it. Do the same for a third tile. When the highest tile is on the door, all of them are home.",
    "If the first tiles already follow each other and the last of them is on the door, keep them, and go on with the next. If the next tile is on one of the group's cells, use Take out first.",
  ],
  pictures: picturesAfter(
    2,
    ...CHAINS.map(({ tiles, ring, inwards, door, entry, feeder }) => ({
      title: `Tiles ${tiles}`,
      text: `Ring ${feeder} brings a tile to the entry, cell ${entry}. Ring ${ring} turns it ${nameOfRotation(inwards)} onto the door, cell ${door}.`,
      marks: [
        ["ring", ring],
        ["tile", door],
        ["goal", entry],
        ["star", feeder],
      ] as const,
    })),
  ),
  demonstrations: [
    demonstrate("Tiles 2 and 3", "1 6 12 4 0 13 2 15 -1 17 9 3 7 10 11 5 14 16 8"),
    demonstrate("Tiles 4 and 8", "1 2 3 9 12 0 5 16 17 11 -1 6 4 15 10 13 8 7 14"),
    demonstrate("Tiles 6, 7 and 12", "1 2 3 4 5 6 12 8 17 -1 14 7 9 0 10 15 13 16 11"),
    demonstrate("Tiles 9, 13 and 17", "1 2 3 4 5 6 7 8 14 16 -1 12 9 11 0 17 10 15 13"),
  ],
  practice: practise("chain", true, ({ tile, group }) => tile === group.cells[1] + 1),
};

const takeOut: HexagonsTechnique = {
  ...TECHNIQUES["take-out"],
  summary: "With corners: free a tile that has got into its group too early.",
  text: [
    "Sometimes the chain is waiting at the door, and the tile that must follow it is on another of the group's cells. No other ring can reach it there, so it must leave by the exit. That is the cell of the ring just beyond the group, at the other end from the door. In the pictures, the door is circled, the exit is dashed, and a star marks the centre of the ring that takes the tile away.",
    "Bring a space to the centre of the group's ring. Turn that ring in the direction that takes tiles in, until the tile is on the exit and the outer space is on the starred centre.",
    "Turn the ring of the starred centre one lap in the same direction, which moves the tile out of the group's ring.",
    "Turn the group's ring back until the last tile of the chain is on the door again, and go on with the chain.",
  ],
  pictures: picturesAfter(
    1,
    ...CHAINS.map(({ tiles, ring, inwards, door, exit, remover }) => ({
      title: `Tiles ${tiles}`,
      text: `Ring ${ring} turns the tile ${nameOfRotation(inwards)} to the exit, cell ${exit}. A lap of ring ${remover} takes it away.`,
      marks: [
        ["ring", ring],
        ["tile", door],
        ["goal", exit],
        ["star", remover],
      ] as const,
    })),
  ),
  demonstrations: [
    demonstrate("Tiles 2 and 3 are exchanged", "1 3 2 10 14 0 16 7 15 -1 17 5 8 13 9 4 11 12 6"),
    demonstrate("Tile 13 is inside its group", "1 2 3 4 5 6 7 8 15 10 17 12 13 -1 0 11 9 14 16"),
    demonstrate("Tile 12 is ahead of 6 and 7", "1 2 3 4 5 12 6 8 10 15 -1 7 16 17 0 14 11 13 9"),
  ],
  practice: practise("take-out", true),
};

const jump: HexagonsTechnique = {
  ...TECHNIQUES.jump,
  summary: "With corners: put the last five tiles in order, with the help of the ring beside them.",
  text: [
    "Empty the centre of the last ring, and read its five tiles clockwise, skipping the space. On 3x3 they must read 10, 11, 16, 15, 14: the upper two from left to right, and the lower three from right to left, as on the solved board. It does not matter where in the ring the order starts. Turning cannot change the order, but a jump can. If the order is right already, go to the last turn, below.",
    "To find the tile that must jump, look for pairs. A pair is two neighbours that are also neighbours in the right order. Read clockwise, a pair runs forwards, as 10-11 or 14-10 does, or backwards, as 11-10 does. There are usually two pairs, and the tile that is in neither must jump. Forward pairs need the short jump, and backward pairs the long one. If the whole ring reads backwards, play the short jump with any tile, and look again.",
    "A jump uses the ring that you finished last, which is called the helper. On 3x3 it is ring 14. Turn the last ring until the tile is on the jump cell, which is cell 11, and the centres of both rings are empty. From now on you turn whole laps. You need not count slides, because a lap ends when those two centres are empty again.",
    "Watch tile 9: you remove it from the helper, turn the last ring, and put it back. To remove it, turn the helper a lap clockwise, the last ring a lap clockwise, and the helper a lap back.",
    "Then turn the last ring clockwise: one lap for the short jump, or two for the long one. Nothing else differs between them.",
    "Put tile 9 back in the way that you removed it. Turn the helper a lap clockwise, turn the last ring either way until tile 9 is on cell 10 and both centres are empty, and turn the helper a lap back. Tiles 9, 13 and 17 are home again. If they are not, undo, or chain them home and look at the pairs afresh.",
    "The last turn comes when the order is right. Turn the last ring until its lowest tile is home and the outer space is on one of the ring's two bottom cells. Slide the tile on the other bottom cell up onto the centre.",
    "On other sizes, the right order is the two lowest tiles upwards and then the other three downwards. The jump cell is two cells clockwise from the helper's centre. Watch the finished tile that the helper's first lap pushes into the last ring, and bring it back to the cell where it came in.",
  ],
  pictures: [
    ...picturesAfter(3, {
      title: "Ready for a short jump",
      text: "The pairs 14-10 and 16-15 run forwards, so tile 11 is on the dashed jump cell. The helper's centre has a star.",
      position: "1 2 3 4 5 6 7 8 9 15 11 12 13 -1 0 14 17 16 10",
      marks: [
        ["ring", 15],
        ["goal", 11],
        ["star", 14],
      ],
    }),
    ...picturesAfter(6, {
      title: "Before the helper's last lap",
      text: "Tile 9 is back on the dashed cell, next to tile 13. One lap counterclockwise brings them home.",
      position: "1 2 3 4 5 6 7 8 13 9 11 12 17 -1 0 16 14 10 15",
      marks: [
        ["ring", 14],
        ["goal", 10],
      ],
    }),
  ],
  sequences: [
    {
      title: "A jump on 3x3",
      moves: [
        "Remove tile 9: helper clockwise, last ring clockwise, helper back.",
        "Turn the last ring clockwise: one lap for forward pairs, two for backward pairs.",
        "Put tile 9 back: helper clockwise, last ring until tile 9 is on cell 10, helper back.",
      ],
    },
  ],
  demonstrations: [
    demonstrate("Two forward pairs", "1 2 3 4 5 6 7 8 9 11 14 12 13 -1 0 10 17 15 16"),
    demonstrate("Two backward pairs", "1 2 3 4 5 6 7 8 9 15 16 12 13 -1 0 14 17 10 11"),
    demonstrate("Five backward pairs", "1 2 3 4 5 6 7 8 9 10 14 12 13 0 -1 15 17 11 16"),
  ],
  practice: practise("jump", true),
};

export const techniquesWithCorners = [turn, carry, chain, takeOut, jump];
