// Tests the xmball save formats against recorded saves, the old layouts and damaged files.
import { expect, test } from "vitest";
import { boardIn, convert, errorIn, fixture, gameIn, read, savesIn } from "../../../../test/helpers.ts";

test.each(savesIn("masterball"))("$name replays as in xmball, and is written back", ({ text, truth }) => {
  expect(boardIn(text)).toMatchObject({
    colours: truth.final,
    ...(truth.orient && { flipped: truth.finalOrientation }),
  });
  expect([gameIn(text).moveCount, gameIn(text).status === "won"]).toEqual([truth.countedMoves, truth.solved]);
  expect(convert(convert(text, "fivefold").content, "xmball").content).toBe(text.replaceAll("\t4\n", "\t1\n"));
});

const old = (key, direction) =>
  `wedges: 4\n${key}: 2\norient: 0\npractice: 0\nmoves: 2\n\nstartingPosition:\n0 1\n1 2\n2 3\n3 0\n\nmove 1: 0 1 15 0\nmove 2: 0 0 ${direction} 0\n`;

test("old saves have a line per wedge, and directions that depend on their key", () => {
  expect(read(old("rings", 1)).games[0]).toMatchObject({
    level: {
      colours: [
        [0, 1],
        [1, 2],
        [2, 3],
        [3, 0],
      ],
    },
    moves: ["0 1 23 0", "0 0 3 0"],
  });
  expect(read(old("RING", 4)).games[0].moves[1]).toBe("0 0 6 0");
  expect(convert(old("rings", 1), "xmball-old").content).toBe(old("rings", 1));
});

test("writing the old layout reports what it cannot hold", () => {
  expect(convert(fixture("masterball/15_w8_r4_plain.log"), "xmball-old").dropped).toEqual([
    "which way up the pieces are",
  ]);
  expect(() => convert(fixture("masterball/25_w12_r4_plain.log"), "xmball-old")).toThrow(/which the old layout lacks/);
});

test.each([
  ["wedge: 4", "wedge: 5", "line 1: a ball has an even number of wedges, not 5"],
  ["band: 1", "band: 31", "line 2: band must be from 1 to 30, not 31"],
  ["3 1  0 1", "4 1  0 1", "line 8: a colour must be from 0 to 3, not 4"],
  ["3:\t2\t0\t3", "3:\t2\t0\t2", "line 12: move 3: a ball of 4 wedges has no direction 2"],
  ["2:\t3\t0", "2:\t3\t1", "line 11: move 2: there is no ring 1"],
])("%j as %j is refused", (good, bad, message) => {
  expect(errorIn(fixture("masterball/04_w4_r1_orient.log").replace(good, bad))).toBe(`file, ${message}`);
});
