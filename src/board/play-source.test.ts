// Tests that a Masterball drag which ends without a move is animated back to rest, however it ends.
import { expect, test } from "vitest";
import { toRecord } from "../core/game/record.ts";
import { THEMES } from "../core/scene/theme.ts";
import { PlayController } from "../play/controller.ts";
import { Session } from "../play/session.ts";
import { masterball, solved } from "../puzzles/masterball/index.ts";
import { arrangementFor } from "../puzzles/masterball/projections.ts";
import { playSource } from "./play-source.ts";

const viewport = { width: 700, height: 520 };
const { ball } = arrangementFor(viewport);
const at = (across) => ({ x: ball.x + across * ball.radius, y: ball.y });

/** Returns the source of a mixed ball, a finger that acts on its equator, and the animations that the source asks for. */
function setUp() {
  const { rules } = masterball;
  const level = rules.board(
    rules.play(rules.start(solved({ wedges: 8, rings: 4, orient: true })), ["0 0 13 0", "1 0 2 0"]).value,
  );
  const session = Session.from(masterball, { record: toRecord(masterball, { level }) }, { settings: () => ({}) }).value;
  const source = playSource(new PlayController(session));
  const transitions = [];
  source.subscribe(({ animation }) => animation && transitions.push(animation.transition));
  const press = { at: at(-0.8), button: "left", touch: true, ms: 400 };
  const finger = (type, across) =>
    source.pointer({ type, at: at(across), press: { ...press, pixels: type === "down" ? 0 : 50 }, viewport });
  const pieces = (move) =>
    source.draw({ theme: THEMES.light, settings: {}, viewport }, move).filter(({ kind }) => kind === "path");
  return { session, source, transitions, finger, pieces };
}

test.each([
  ["is too short", [-0.75], ({ finger }) => finger("up", -0.75)],
  ["is taken back", [0, -0.7], ({ finger }) => finger("up", -0.7)],
  ["is cancelled after more than one wedge", [0, 0.7], ({ source }) => source.cancelGesture()],
])("a drag that %s moves back from where it was to where it began", (_, stops, end) => {
  const board = setUp();
  const { session, transitions, finger, pieces } = board;
  const atRest = pieces();
  finger("down", -0.8);
  for (const across of stops) finger("move", across);
  const dragged = pieces();
  expect(dragged).not.toEqual(atRest);
  expect(transitions).toEqual([]);

  end(board);
  expect(session.game.moves).toEqual([]);
  expect(transitions).toHaveLength(1);
  const [transition] = transitions;
  expect(transition.progressRange.map((progress) => pieces({ transition, progress }))).toEqual([dragged, atRest]);
});

test("a drag that makes its move is animated only forwards", () => {
  const { transitions, finger } = setUp();
  finger("down", -0.8);
  finger("move", -0.3);
  finger("up", -0.3);
  expect(transitions.map(({ progressRange }) => progressRange[1])).toEqual([1]);
});

test("the rest of a cancelled drag makes no move, and the next drag does", () => {
  const { session, source, finger } = setUp();
  for (const isCancelled of [true, false]) {
    finger("down", -0.8);
    finger("move", -0.4);
    if (isCancelled) source.cancelGesture();
    finger("move", -0.3);
    finger("up", -0.3);
    expect(session.game.moves).toHaveLength(isCancelled ? 0 : 1);
  }
});
