// The figures by which players compare layouts: 3BV, openings, islands and ZiNi. An opening is a connected area of
// zeros. An island is a connected group of numbers that touch no zero.
import type { Figure } from "../../core/contract/report.ts";
import type { Size } from "../../core/util/geometry.ts";
import { range } from "../../core/util/lists.ts";
import { minesAround, minesFromRows, neighboursOf } from "./cells.ts";
import type { MinesLevel } from "./level.ts";
import { threeBV } from "./reviewer/three-bv.ts";
import { zini } from "./reviewer/zini.ts";

/** Lists the connected groups of the cells that pass a test. Cells that touch at a corner are connected. */
function groupsOf(size: Size, isMember: (cell: number) => boolean): number[][] {
  const isTaken = new Uint8Array(size.width * size.height);
  const take = (cell: number) => !isTaken[cell] && isMember(cell) && ++isTaken[cell] > 0;
  return range(isTaken.length).flatMap((first) => {
    if (!take(first)) return [];
    const group = [first];
    for (const cell of group) group.push(...neighboursOf(size, cell).filter(take));
    return [group];
  });
}

/** Returns the openings, islands and ZiNi of a layout. */
export function shapeFigures(size: Size, mined: Uint8Array): Figure[] {
  const isZero = mined.map((mine, cell) => Number(!mine && minesAround(size, mined, cell) === 0));
  const isInland = mined.map((mine, cell) =>
    Number(!mine && !isZero[cell] && !neighboursOf(size, cell).some((other) => isZero[other])),
  );
  const openings = groupsOf(size, (cell) => isZero[cell] === 1);
  const islands = groupsOf(size, (cell) => isInland[cell] === 1);
  return [
    { key: "openings", label: "Openings", value: openings.length },
    { key: "islands", label: "Islands", value: islands.length },
    { key: "zini", label: "ZiNi", value: zini(size, mined, openings, islands.flat()) },
  ];
}

/** Returns all the figures of a level's layout. A level without a layout has none. */
export function levelFigures(level: MinesLevel): Figure[] {
  if (!level.layout) return [];
  const mined = minesFromRows(level.layout);
  return [{ key: "threeBV", label: "3BV", value: threeBV(level, mined) }, ...shapeFigures(level, mined)];
}
