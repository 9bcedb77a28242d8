// Tests Hexagons' input with a sloppy finger: drags along the arrows of hints, swipes and taps.
import { describe, expect, test } from "vitest";
import { arrowsIn, sloppyPath, straightPath, touch } from "../../../test/finger.ts";
import { THEMES } from "../../core/scene/theme.ts";
import { range } from "../../core/util/lists.ts";
import { seededRandom } from "../../core/util/random.ts";
import { hexCentreOf } from "./geometry.ts";
import { hexagons } from "./index.ts";
import { markForCell } from "./marks.ts";
import { slideOf } from "./moves.ts";

const { input, rules, view, dealer } = hexagons;
const viewport = { width: 390, height: 600 };

describe.each([
  { corners: false, sizeX: 3, sizeY: 3 },
  { corners: true, sizeX: 3, sizeY: 3 },
  { corners: false, sizeX: 4, sizeY: 4 },
  { corners: true, sizeX: 4, sizeY: 4 },
])("on $sizeX by $sizeY with corners $corners", (shape) => {
  const random = seededRandom("finger");
  /** Every slide that is possible in each position of a random walk. */
  const cases = [];
  let seen = rules.start(dealer.deal(shape, "finger").value);
  const size = view.size(seen, viewport);
  const scale = viewport.width / size.width;
  for (const _ of range(60)) {
    const possible = range(6).filter((direction) => slideOf(seen, direction));
    for (const direction of possible) cases.push({ seen, move: String(direction), ...slideOf(seen, direction) });
    seen = rules.play(seen, [String(random.pick(possible))]).value;
  }
  const release = (points, seen, more) => touch(input, points, { seen, viewport, scale, ...more }).at(-1);

  /** Returns a straight drag from a tile's centre, at an angle in degrees to its way into the space. */
  function swipe({ seen, from, to }, degrees, length) {
    const [start, end] = [from, to].map((cell) => hexCentreOf(seen.layout, cell));
    const angle = Math.atan2(end.y - start.y, end.x - start.x) + (degrees * Math.PI) / 180;
    return straightPath(start, { x: start.x + length * Math.cos(angle), y: start.y + length * Math.sin(angle) });
  }

  test("a sloppy drag along a hint's arrow makes its move, also from the middle of the arrow", () => {
    const misses = cases.flatMap(({ seen, move, to }) => {
      const overlay = [{ ...markForCell(seen.layout, to, "move"), move }];
      const frame = { theme: THEMES.light, settings: {}, viewport, scale, visible: { x: 0, y: 0, ...size }, overlay };
      const [arrow] = arrowsIn(view.draw(seen, frame));
      const late = arrow.map(({ x, y }) => ({
        x: x + 0.4 * (arrow.at(-1).x - arrow[0].x),
        y: y + 0.4 * (arrow.at(-1).y - arrow[0].y),
      }));
      return [arrow, late]
        .map((line) => release(sloppyPath(line, scale, random), seen, { overlay }).moves?.join() ?? "nothing")
        .filter((made) => made !== move);
    });
    expect(misses.join(), `of ${2 * cases.length} drags`).toBe("");
  });

  test("a swipe that is 25 degrees off slides the tile, and one away from the spaces slides nothing", () => {
    for (const one of cases) {
      for (const degrees of [-25, 25]) expect(release(swipe(one, degrees, 1.5), one.seen).moves).toEqual([one.move]);
      for (const degrees of shape.corners ? [180] : [-70, 70, 180])
        expect(release(swipe(one, degrees, 1.5), one.seen).moves).toBeUndefined();
    }
  });

  test("a quick tap that rolls is still a tap, and a slow drag of that length is not", () => {
    for (const one of cases) {
      const rolled = swipe(one, 90, 13 / scale);
      expect(release(rolled, one.seen, { ms: 120 })).toEqual(release(rolled.slice(0, 1), one.seen));
      expect(release(rolled, one.seen, { ms: 600 })).toEqual({ ui: {} });
    }
  });
});
