// Tests reading the numbers that are typed or pasted into the editors of Hexagons and Masterball.
import { expect, test } from "vitest";
import { readNumbers } from "./numbered-pieces.ts";

test.each(["1 2\n3 0", "```\n1 2\n3 0\n```", '"1","2"\r\n"3","0"', "sep=;\n1.0;2.0\n3.0;0.0", "1,2;3,0"])(
  "%j gives the same numbers",
  (text) => {
    for (const most of [3, 17]) expect(readNumbers(text, 4, most)).toEqual([1, 2, 3, 0]);
  },
);
