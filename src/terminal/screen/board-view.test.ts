// Tests of the terminal's board that need no real terminal.
import { expect, test } from "vitest";
import { byId } from "../../../test/helpers.ts";
import { Session } from "../../play/session.ts";
import { findPuzzle } from "../../puzzles/index.ts";
import { TextCanvas } from "../io/canvas.ts";
import { Palette } from "../io/palette.ts";
import { BoardView } from "./board-view.ts";

test("a zoom key that comes before the first paint changes nothing", async () => {
  const { sokoban } = byId;
  const textView = await sokoban.view.loadTextView();
  const paintAfter = (press) => {
    const session = Session.from(sokoban, { record: sokoban.sample() }, { settings: () => ({}), seed: () => "" }).value;
    const view = new BoardView(session, textView, {});
    const canvas = new TextCanvas({ width: 80, height: 24 }, new Palette(findPuzzle("sokoban"), {}, {}));
    press(view);
    view.paint(canvas, { x: 0, y: 0, width: 80, height: 24 }, 0, []);
    return canvas.rows();
  };
  expect(paintAfter((view) => view.zoom(1))).toEqual(paintAfter(() => {}));
});
