// Tests Masterball's input with a sloppy finger: drags along every arrow that is drawn, drags without a hint, and taps.
import { describe, expect, test, vi } from "vitest";
import { arrowsIn, SLOPPY, sloppyPath, straightPath, touch } from "../../../../test/finger.ts";
import { toRecord } from "../../../core/game/record.ts";
import { THEMES } from "../../../core/scene/theme.ts";
import { range } from "../../../core/util/lists.ts";
import { seededRandom } from "../../../core/util/random.ts";
import { runJob } from "../../../jobs/job.ts";
import { PlayController } from "../../../play/controller.ts";
import { Session } from "../../../play/session.ts";
import { masterball } from "../index.ts";
import { MAX_RINGS } from "../level.ts";
import { moveMark } from "../marks.ts";
import { flipDirections, moveFields } from "../moves.ts";
import { facing, INITIAL_VIEW_ANGLE, project, projectionsFor } from "../projections.ts";
import { pointAt } from "../sphere.ts";
import { drawMove } from "../view/overlay.ts";

const { input, rules, view } = masterball;
const PHONE = { width: 390, height: 600 };
/** One viewport for each arrangement of the pictures. */
const VIEWPORTS = [
  PHONE,
  { width: 390, height: 465 },
  { width: 390, height: 385 },
  { width: 800, height: 330 },
  { width: 700, height: 520 },
];
const WEDGES = [2, 4, 6, 8, 10, 12];

/** Returns a ball on a screen. A band's pieces all differ, so that two different moves never give the same position. */
function boardOf(wedges, rings, viewport = PHONE, viewAngle = INITIAL_VIEW_ANGLE) {
  const pieces = Uint8Array.from(
    range(wedges * rings),
    (index) => 2 * (index % wedges) + Number(index >= (wedges * rings) / 2),
  );
  const seen = { wedges, rings, orient: false, moves: 0, pieces };
  const { width, height } = view.size(seen, viewport);
  return { seen, viewport, ui: { viewAngle }, scale: Math.min(viewport.width / width, viewport.height / height) };
}

const draw = (board, more) => view.draw(board.seen, { ...board, theme: THEMES.light, settings: {}, ...more });
const movesOf = (points, board) => touch(input, points, board).at(-1).moves ?? [];
const after = ({ seen }, moves) => rules.play(seen, moves).value.pieces.join();

const allMoves = ({ wedges, rings }) => [
  ...range(rings).flatMap((ring) => [`0 ${ring} 13 0`, `0 ${ring} 23 0`]),
  ...flipDirections(wedges).flatMap((direction, cut) =>
    [cut, (cut + wedges / 2) % wedges].map((wedge) => `${wedge} 0 ${direction} 0`),
  ),
];

/** Returns a function that converts radii from a picture's centre to a point. The pictures are the scene's discs. */
function pictureOf(board, index) {
  const { x, y, radius } = draw(board).filter(({ kind, fill }) => kind === "circle" && typeof fill === "string")[index];
  return (across, down) => ({ x: x + across * radius, y: y + down * radius });
}

/** Returns the shapes of a move's arrows. Drawing the pieces of every large ball as well would take minutes. */
const arrowShapes = (board, move) =>
  board.seen.rings <= 4 && board.ui.viewAngle === INITIAL_VIEW_ANGLE
    ? draw(board, { overlay: [moveMark(move)] })
    : projectionsFor(board.viewport, board.ui.viewAngle).flatMap((one) => drawMove(board.seen, moveFields(move), one));

describe.each(WEDGES)("with %i wedges", (wedges) => {
  const random = seededRandom(`${process.env.SEED ?? "finger"} ${wedges}`);
  const tries = Number(process.env.RUNS ?? 1);

  test("a sloppy drag along any arrow of a hint makes the hint's move", () => {
    const angles = range(12).map((step) => ({ longitude: 0.55 * step, elevation: (Math.PI * (step - 5.5)) / 11 }));
    const boards = [
      ...range(MAX_RINGS).map((rings) => boardOf(wedges, rings + 1)),
      ...range(6).flatMap((rings) => [
        ...VIEWPORTS.slice(1).map((viewport) => boardOf(wedges, rings + 1, viewport)),
        ...angles.map((angle) => boardOf(wedges, rings + 1, PHONE, angle)),
      ]),
    ];
    const misses = [];
    for (const board of boards)
      for (const move of allMoves(board.seen)) {
        const name = `${move} on ${board.seen.rings} rings, ${JSON.stringify([board.viewport.width, board.ui])}`;
        const arrows = arrowsIn(arrowShapes(board, move));
        if (arrows.length === 0) misses.push(`${name}: no arrow`);
        for (const arrow of arrows)
          for (const _ of range(tries)) {
            const made = movesOf(sloppyPath(arrow, board.scale, random), { ...board, overlay: [moveMark(move)] });
            if (made.join() !== move) misses.push(`${name}: [${made}] from ${JSON.stringify(arrow[0])}`);
          }
      }
    expect(misses.slice(0, 10), `${misses.length} misses`).toEqual([]);
  });

  test("an arrow on the ball, and any flip's arrow, shows a drag that also works without the hint", () => {
    for (const rings of [2, 3, 4]) {
      const board = boardOf(wedges, rings);
      const polarTop = pictureOf(board, 1)(0, -1).y;
      for (const move of allMoves(board.seen))
        for (const arrow of arrowsIn(arrowShapes(board, move))) {
          // The arrow of a turn is drawn longer than a wedge where wedges are narrow.
          if (/ (13|23) /.test(move) && (arrow[0].y > polarTop || (wedges > 8 && / (0|3) (13|23) /.test(move))))
            continue;
          const path = sloppyPath(arrow, board.scale, random, { ...SLOPPY, longest: 1.1, offCentre: 4, wobble: 2 });
          expect(
            after(board, movesOf(path, board)),
            `${move} on ${rings} rings, from ${JSON.stringify(arrow[0])}`,
          ).toBe(after(board, [move]));
        }
    }
  });

  test("taps alone make every move", () => {
    const board = boardOf(wedges, 4);
    const reached = new Set();
    for (const picture of [1, 2].map((index) => pictureOf(board, index)))
      for (const angle of range(wedges).map((cut) => (2 * Math.PI * cut) / wedges + 0.1))
        for (const depth of [0.3, 0.75]) {
          const { ui, moves } = touch(input, [picture(depth * Math.sin(angle), depth * Math.cos(angle))], board).at(-1);
          expect(moves).toBeUndefined();
          const buttons = draw(board, { ui }).filter(({ kind, stroke }) => kind === "circle" && stroke);
          expect(buttons).toHaveLength(4);
          for (const { x, y, radius } of buttons) {
            expect(2 * radius * board.scale).toBeGreaterThanOrEqual(44);
            // The finger rolls by more than the distance at which a press becomes a drag.
            const rolled = [-6, 6].map((pixels) => ({ x: x + pixels / board.scale, y }));
            reached.add(after(board, movesOf(rolled, { ...board, ui })));
          }
        }
    expect(reached).toEqual(new Set(allMoves(board.seen).map((move) => after(board, [move]))));
  });
});

test("a sloppy finger follows the method's hints from a scramble to a win, and asks once for each technique", async () => {
  const record = toRecord(masterball, { level: masterball.dealer.deal({ wedges: 8, rings: 4 }, "finger").value });
  const session = Session.from(masterball, { record }, { settings: () => ({}), seed: () => "" }).value;
  const foreground = { run: (job) => runJob(masterball, structuredClone(job), { now: () => 0 }) };
  const controller = new PlayController(session, { jobs: { foreground, background: { run: async () => undefined } } });
  const [{ assistant }, { game }, random] = [controller, session, seededRandom("finger")];
  assistant.firstHintStep = "move";
  for (let hints = 0; hints < 100 && !game.isOver; hints++) {
    assistant.handle("hint");
    const { moves } = await vi.waitUntil(() => assistant.hint, { timeout: 60_000, interval: 1 });
    for (const move of moves) {
      const board = { ...boardOf(8, 4), seen: game.seen, overlay: controller.overlay };
      const arrow = random.pick(arrowsIn(draw(board)));
      controller.dispatch(touch(input, sloppyPath(arrow, board.scale, random), board).at(-1));
      expect(game.moves.at(-1)).toBe(move);
    }
  }
  expect(game.status).toBe("won");
});

describe("on the standard ball", () => {
  const board = boardOf(8, 4);
  const [ball, , south] = range(3).map((index) => pictureOf(board, index));
  const positionAfter = (from, to) => after(board, movesOf(straightPath(from, to), board));

  test.each([
    [-0.8, "5 0 2 0"],
    [-0.62, "4 0 2 0"],
    [-0.52, "4 0 0 0"],
    [-0.2, "4 0 0 0"],
    [0.2, "3 0 0 0"],
    [0.35, "3 0 0 0"],
    [0.52, "3 0 0 0"],
    [0.62, "3 0 4 0"],
    [0.8, "2 0 4 0"],
  ])(
    "a vertical drag at %f radii flips its piece's outer half, unless it is just beside the other cut",
    (across, move) => {
      expect(positionAfter(ball(across, -0.2), ball(across, 0.4))).toBe(after(board, [move]));
      expect(positionAfter(ball(across, 0.4), ball(across, -0.2))).toBe(after(board, [move]));
    },
  );

  test.each([
    [-1.05, 0],
    [-0.6, 0],
    [0, 1],
    [0.65, 2],
    [0.95, 3],
    [1.05, 3],
  ])("a sideways drag at %f radii turns ring %i", (down, ring) => {
    expect(positionAfter(ball(-0.2, down), ball(0.2, down + 0.05))).toBe(after(board, [`0 ${ring} 23 0`]));
  });

  test("a ring stays under the finger, and snaps to the nearest wedge", () => {
    const results = touch(input, straightPath(ball(0.68, 0.1), ball(-0.68, 0.1)), board);
    expect(results.at(-2).ui.drag.share).toBeCloseTo(2, 0);
    expect(results.at(-1).moves).toEqual(["2 1 13 0", "2 1 13 0"]);
  });

  test.each([
    ["turn", ball(-0.3, 0), ball(0.5, 0), ball(-0.1, 0.1)],
    ["flip", ball(0.2, -0.4), ball(0.2, 0.6), ball(0.25, -0.05)],
    ["polar flip", south(0.2, -0.8), south(0.2, 0.5), south(0.25, -0.5)],
  ])("a %s is taken back by dragging most of the way back", (_, from, far, back) => {
    expect(movesOf(straightPath(from, far), board)).toHaveLength(1);
    expect(movesOf([...straightPath(from, far), ...straightPath(far, back)], board)).toEqual([]);
  });

  test("the south cap can be taken hold of within the ball's outline, and a drag just beside the ball looks round", () => {
    expect(positionAfter(ball(-0.2, 0.82), ball(0.2, 0.82))).toBe(after(board, ["0 3 23 0"]));
    const { moves, ui } = touch(input, straightPath(ball(-1.06, 0), ball(-0.3, 0)), board).at(-1);
    expect(moves).toBeUndefined();
    expect(ui.viewAngle.longitude).toBeGreaterThan(INITIAL_VIEW_ANGLE.longitude + 0.7);
  });

  test("a drag of a thumb's length turns a cap by one wedge", () => {
    expect(movesOf(straightPath(ball(-0.28, 0.9), ball(0.28, 0.9)), board)).toHaveLength(1);
  });

  test("a short drag near the pole of a polar view turns the cap by one wedge", () => {
    expect(movesOf(straightPath(south(-0.13, 0.26), south(-0.28, -0.02)), board)).toHaveLength(1);
  });

  test("a drag that has come back can make another move", () => {
    const [from, down] = [ball(0.2, 0), ball(0.2, 0.6)];
    const path = [...straightPath(from, down), ...straightPath(down, from), ...straightPath(from, ball(-0.4, 0))];
    expect(movesOf(path, board)).toEqual(["3 1 13 0"]);
  });

  test("the cut is lit in all three pictures exactly while releasing would flip", () => {
    const path = straightPath(ball(0.55, -0.2), ball(0.55, 0.4));
    const litCuts = (ui) => draw(board, { ui }).filter(({ stroke }) => stroke === THEMES.light.cursor).length;
    const lit = touch(input, path, board)
      .slice(0, -1)
      .map(({ ui }) => litCuts(ui));
    expect(lit).toEqual(path.map((_, last) => 3 * movesOf(path.slice(0, last + 1), board).length));
    expect(new Set(lit)).toEqual(new Set([0, 3]));
  });

  test("a hint does not capture a drag across its arrow, or against it", () => {
    const overlay = [moveMark("0 1 13 0")];
    const [[tail, ...rest]] = arrowsIn(draw(board, { overlay }));
    const made = (from, to) => after(board, movesOf(straightPath(from, to), { ...board, overlay }));
    expect(made(rest.at(-1), tail)).toBe(after(board, ["0 1 23 0"]));
    expect(made(ball(0.15, 0), ball(0.15, 0.6))).toBe(after(board, ["3 0 0 0"]));
  });
});

describe.each([0.5, 0.8, 1.1, -0.5, -0.8])("on a ball that is tilted by %f", (elevation) => {
  const board = boardOf(8, 4, PHONE, { longitude: Math.PI + 0.1, elevation });
  const [ball] = projectionsFor(PHONE, board.ui.viewAngle);
  const random = seededRandom(`tilted ${elevation}`);
  const pathThrough = (points) => {
    const line = points.map((point) => project(ball, point));
    return sloppyPath(line, board.scale, random, { shortest: 0.9, longest: 1.1, offCentre: 3, wobble: 2 });
  };

  test("a drag along the curve of any ring that is in plain sight turns it that way, also behind the pole", () => {
    const misses = [];
    let drags = 0;
    for (const [ring, polarAngle] of [0.5, 1.18, 1.96, 2.64].entries())
      for (const start of range(16).map((step) => (step * Math.PI) / 8)) {
        const angle = ring % 3 === 0 ? 1 : Math.PI / 4;
        const points = range(9).map((step) => pointAt(polarAngle, start + (step * angle) / 8));
        if (points.some((point) => facing(ball, point) < 0.45)) continue;
        drags++;
        const made = movesOf(pathThrough(points), board);
        if (after(board, made) !== after(board, [`0 ${ring} 13 0`])) misses.push(`ring ${ring} from ${start}: ${made}`);
      }
    expect(drags).toBeGreaterThan(8);
    expect(misses).toEqual([]);
  });

  test("a drag along a cut flips at that cut", () => {
    for (const wedge of [3, 4]) {
      const longitude = Math.PI + (wedge === 3 ? -0.12 : 0.12);
      const points = range(9).map((step) => pointAt(Math.PI / 2 - 0.5 * elevation + 0.08 * (step - 4), longitude));
      expect(after(board, movesOf(pathThrough(points), board))).toBe(after(board, [`${wedge} 0 0 0`]));
    }
  });
});
