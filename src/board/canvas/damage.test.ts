// Tests that the damage between two scenes contains every pixel that changes. An independent renderer, resvg, says which
// pixels those are.
import { Resvg } from "@resvg/resvg-js";
import { describe, expect, test } from "vitest";
import { playRandomly } from "../../../test/random-play.ts";
import { circle, group, label, ORIGIN, path, rect } from "../../core/scene/shapes.ts";
import { loadPuzzles, picture, toSvg } from "../../index.ts";
import { damageBetween } from "./damage.ts";
import { ShapeMeasurer } from "./shape-bounds.ts";
import { scaling } from "./transform.ts";

const viewport = { width: 160, height: 120 };

const damageOf = (before, after) => damageBetween(before, after, scaling(1), new ShapeMeasurer());

function pixelsOf(shapes) {
  const { pixels } = new Resvg(toSvg({ ...viewport, shapes }), { font: { loadSystemFonts: false } }).render();
  return new Uint32Array(Uint8Array.from(pixels).buffer);
}

/** Counts the pixels that resvg paints differently in the two scenes, and how many of them lie outside the damage. */
function changes(before, after, { left, top, right, bottom }) {
  const [old, fresh] = [before, after].map(pixelsOf);
  const changed = [...old.keys()].filter((pixel) => old[pixel] !== fresh[pixel]);
  const places = changed.map((pixel) => [pixel % viewport.width, Math.floor(pixel / viewport.width)]);
  const missed = places.filter(([x, y]) => x < left - 2 || x > right + 1 || y < top - 2 || y > bottom + 1);
  return { changed: changed.length, missed: missed.length };
}

describe.each(await loadPuzzles())("$id", (puzzle) => {
  test("every pixel that random play changes lies within the damage", () => {
    const scenes = [];
    playRandomly(puzzle, 2, (_, { game, ui }) => {
      const view = { ...puzzle.view, draw: (seen, frame) => puzzle.view.draw(seen, { ...frame, ui }) };
      if (scenes.length < 30) scenes.push(picture(view, game.seen, { viewport }).shapes);
    });
    const found = scenes.slice(1).flatMap((after, index) => {
      const damage = damageOf(scenes[index], after);
      return damage ? changes(scenes[index], after, damage) : [];
    });
    expect(found.some(({ changed }) => changed > 0)).toBe(true);
    expect(found.filter(({ missed }) => missed > 0)).toEqual([]);
  });
});

test.each([
  "M10 10h20v20h-20zm30 5l10 10 10 -10",
  "M-5 0Q5 -30 15 0T35 0t20 0",
  "M0 0C0 -30 20 -30 20 0S40 30 40 0",
  "M0 0A18 18 0 1 1 10 0",
  "M0 0a2 6 0 0 1 20 0",
  "M1e1 -.5e1L.5.5V30H-9",
])("the damage contains the path %s when it is rotated and has a thick stroke", (data) => {
  const shapes = [group({ x: 70, y: 50 }, [path(data, { stroke: "#000000", lineWidth: 9 })], { turn: 30, scale: 0.9 })];
  const { changed, missed } = changes([], shapes, damageOf([], shapes));
  expect(changed).toBeGreaterThan(0);
  expect(missed).toBe(0);
});

test("the damage covers only the shapes that were added, removed or changed in any field", () => {
  const cell = (x, fill = "#000000") => rect(x, 0, 1, 1, 0, { fill });
  const row = [0, 1, 2, 3, 4, 5].map((x) => cell(x));
  const span = (after) => {
    const { left, right } = damageOf([group(ORIGIN, row)], [group(ORIGIN, after)]);
    return left > right ? "none" : [left, right];
  };
  expect(span(structuredClone(row))).toBe("none");
  expect(span(row.toSpliced(1, 2))).toEqual([1, 3]);
  expect(span(row.toSpliced(0, 0, cell(4, "#ffffff")))).toEqual([4, 5]);
  expect(span([row[1], row[0], ...row.slice(2)])).not.toBe("none");

  const style = { fill: "#000000", stroke: "#000000", lineWidth: 1, dash: [1, 1] };
  const text = label(ORIGIN, "a", 1, "#000000");
  for (const shape of [
    rect(0, 0, 1, 1, 0, style),
    circle(ORIGIN, 1, style),
    path("M0 0H1", style),
    text,
    group(ORIGIN, [text]),
  ]) {
    for (const [field, value] of Object.entries(shape).filter(([field]) => field !== "kind")) {
      const other = Array.isArray(value) ? value.slice(1) : value + 1;
      const { left, right } = damageOf([shape], [{ ...shape, [field]: other }]);
      expect(left, `${shape.kind}.${field}`).toBeLessThan(right);
    }
  }
});
