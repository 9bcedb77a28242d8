// The lessons of the five techniques for a board with corners.
import type { Technique, WrittenSequence } from "../../../core/teaching/techniques.ts";
import type { HexagonsLevel } from "../level.ts";
import type { PlacedStep } from "../method/index.ts";
import { describeLaps, JUMPS } from "../method/last-ring.ts";
import { slidesOf, TECHNIQUES } from "../method/steps.ts";
import type { HexagonsState } from "../moves.ts";
import { demonstrate, practise } from "./examples.ts";

type HexagonsTechnique = Technique<HexagonsLevel, HexagonsState>;

const isSingle = ({ group }: PlacedStep) => group.cells.length === 1;

const turn: HexagonsTechnique = {
  ...TECHNIQUES.turn,
  summary: "With corners: move five tiles round an empty centre, and nothing else.",
  text: [
    "A centre is any cell that is not on the edge of the board, and its ring is the six cells round it. On 3x3 the centres are cells 5, 6, 9, 10, 11, 14 and 15. Ring 5 means the ring round cell 5.",
    "A ring can turn when one space is on its centre. The other space, the outer space, is then in the ring. If neither space is on the centre of an unfinished ring, slide the tile on such a centre into either space.",
    "To turn the ring clockwise, slide a tile clockwise along the ring into the outer space. Then slide the tile behind it into the cell that it left, and so on. Never slide a tile onto the centre. Anticlockwise works in the same way. Clockwise always means the way that the tiles move, and the outer space goes the other way.",
    "Six slides make a lap. After a lap, the outer space is back where it began, and each of the five tiles has moved on to the place of the tile in front of it.",
    "A turn never changes the order of the five tiles, and it can bring any of them to any cell of the ring. Either direction gets there, so choose the shorter. When the tile arrives, go on in the same direction until the outer space is on the centre that you need next. That does not move the tile again. If the tile was on its cell from the start, turn the way that does not move it.",
  ],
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
    "First fetch the tile. Turn and change rings, heading for the tile, until it is in a ring that you can turn. A tile that lies on a centre is in the rings of the centres beside it.",
    "Then choose the next centre: a neighbour of the present one that is nearer to where the tile must go. Two cells touch both centres. Turn until the tile is on one of those two cells and the outer space is on the next centre. The tile is then in the next ring too, so change rings.",
    "Repeat that until the tile is in the ring that you want, and turn it to its cell. Never turn a ring that holds a finished tile. If your last turn finished a ring, leave it through a centre that comes later in reading order.",
  ],
  demonstrations: [
    demonstrate("From the next ring", "1 2 3 4 12 14 9 8 0 13 16 7 5 -1 17 11 15 6 10"),
    demonstrate("Fetch a tile and carry it", "10 11 8 4 2 13 1 9 16 3 7 5 14 6 -1 0 17 15 12"),
  ],
  practice: practise("carry", true, isSingle),
};

const chain: HexagonsTechnique = {
  ...TECHNIQUES.chain,
  summary: "With corners: bring two or three tiles home together, one behind the other.",
  text: [
    "Some cells can only be reached by one unfinished ring. They are that ring's group. Turning the ring to place one of their tiles would move the others, so the tiles go in together, lowest number first.",
    "The door is the home of the group's highest tile. The entry is the cell of the ring that is next to the door and outside the group. Carry the lowest tile into the ring, and turn it onto the door, even if that takes it away from its home. Go on until the outer space is on a later centre, and do not turn this ring again until the next tile is ready.",
    "Carry the next tile to the entry, using later rings only. Finish with the ring whose centre is just beyond the entry, and turn it until the tile is on the entry and the outer space is on the centre of the group's ring. Then turn the group's ring one lap, so that the tile steps from the entry onto the door and pushes the chain ahead of it. The lap ends with the outer space on the centre that you came from. Do the same for a third tile. When the highest tile is on the door, all of them are home.",
    "If the next tile is already on one of the group's cells, use Take out first.",
  ],
  sequences: [
    {
      title: "The groups of a 3x3 board",
      moves: [
        "Ring 5 takes tile 1 by itself.",
        "Ring 6 takes 2 and then 3, anticlockwise. The door is cell 3. Ring 11 brings a tile to the entry, cell 7.",
        "Ring 9 takes 4 and then 8, clockwise. The door is cell 8. Ring 14 brings a tile to the entry, cell 13.",
        "Ring 10 takes tile 5 by itself.",
        "Ring 11 takes 6, 7 and then 12, anticlockwise. The door is cell 12. Ring 15 brings a tile to the entry, cell 16.",
        "Ring 14 takes 9, 13 and then 17, clockwise. The door is cell 17. Ring 15 brings a tile to the entry, cell 18.",
      ],
    },
  ],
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
    "Sometimes the chain is waiting at the door, and the tile that must follow it is on another of the group's cells. No other ring can reach it there.",
    "The exit is the cell of the ring just beyond the group, at the other end from the door. Turn the group's ring onwards, in the direction that takes tiles in, until the tile is on the exit and the outer space is on the centre just beyond the exit.",
    "Turn the ring round that centre one lap, in the direction that moves the tile away from the group's ring. Then turn the group's ring back until the last tile of the chain is on the door again, and go on with the chain.",
  ],
  sequences: [
    {
      title: "The exits of a 3x3 board",
      moves: [
        "For tiles 2 and 3, the exit is cell 5. Turn ring 10 one lap anticlockwise.",
        "For tiles 4 and 8, the exit is cell 5. Turn ring 10 one lap clockwise.",
        "For tiles 6, 7 and 12, the exit is cell 10. Turn ring 15 one lap anticlockwise.",
        "For tiles 9, 13 and 17, the exit is cell 10. Turn ring 15 one lap clockwise.",
      ],
    },
  ],
  demonstrations: [
    demonstrate("Tiles 2 and 3 are exchanged", "1 3 2 10 14 0 16 7 15 -1 17 5 8 13 9 4 11 12 6"),
    demonstrate("Tile 13 is inside its group", "1 2 3 4 5 6 7 8 15 10 17 12 13 -1 0 11 9 14 16"),
    demonstrate("Tile 12 is ahead of 6 and 7", "1 2 3 4 5 12 6 8 10 15 -1 7 16 17 0 14 11 13 9"),
  ],
  practice: practise("take-out", true),
};

const writeJump = (title: string, kind: keyof typeof JUMPS): WrittenSequence => ({
  title,
  moves: JUMPS[kind].map(describeLaps),
});

const jump: HexagonsTechnique = {
  ...TECHNIQUES.jump,
  summary: "With corners: put the last five tiles in order, with the help of the ring beside them.",
  text: [
    "Empty the centre of the last ring, and read its five tiles clockwise, skipping the space. The right order is the two lowest tiles upwards and then the other three downwards. On 3x3 it is 10, 11, 16, 15, 14, and then round to 10 again. It does not matter where in the ring it starts.",
    "A pair is two neighbours in the ring that are also neighbours in the right order. On 3x3 the forward pairs are 10-11, 11-16, 16-15, 15-14 and 14-10. A backward pair is one of these the other way round, such as 11-10. If all five pairs run forwards, you need no jump.",
    "With two forward pairs, the one tile that is in neither needs the short jump. With two backward pairs, the one tile that is in neither needs the long jump. With five backward pairs, play the short jump with any tile, and look again. No other case can arise.",
    "The helper is the ring that you finished last, which on 3x3 is ring 14. Turn the last ring until the outer space is on the helper's centre and the tile is on the jump cell, two cells clockwise from that centre. On 3x3 the jump cell is cell 11.",
    "Then play the jump. Count six slides for each lap: every lap ends with both centres empty. The helper goes clockwise and back, twice. In between, the last ring goes 1, 1 and 2 back for the short jump, or 1, 2 and 2 for the long one. The helper's finished tiles leave home on the way, and the last lap brings them back. If they are not back, you have miscounted: undo, or chain them home again and look at the pairs afresh.",
    "When the order is right, turn the last ring until its lowest tile is home and the outer space is on one of the ring's two bottom cells. Slide the tile on the other bottom cell up onto the centre.",
  ],
  sequences: [
    writeJump("The short jump, for forward pairs", "short"),
    writeJump("The long jump, for backward pairs", "long"),
  ],
  demonstrations: [
    demonstrate("Two forward pairs", "1 2 3 4 5 6 7 8 9 11 14 12 13 -1 0 10 17 15 16"),
    demonstrate("Two backward pairs", "1 2 3 4 5 6 7 8 9 15 16 12 13 -1 0 14 17 10 11"),
    demonstrate("Five backward pairs", "1 2 3 4 5 6 7 8 9 10 14 12 13 0 -1 15 17 11 16"),
  ],
  practice: practise("jump", true),
};

export const techniquesWithCorners = [turn, carry, chain, takeOut, jump];
