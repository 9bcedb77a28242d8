// Tests how a `Session` starts, restarts and undoes games, and which help it records. They use Mines.
import { expect, test } from "vitest";
import { play } from "../../test/helpers.ts";
import { mines } from "../puzzles/mines/index.ts";
import { Session } from "./session.ts";

const level = { width: 3, height: 1, mines: 1, layout: [".*."] };

function sessionWith(settings = {}) {
  let seeds = 0;
  const environment = { settings: () => settings, seed: () => `seed ${seeds++}` };
  const session = Session.from(mines, { record: play(mines, level).record() }, environment).value;
  session.dispatch({ moves: ["open 0,0"] });
  return { session };
}

test("undo does not go back into the game that was replaced", () => {
  const { session } = sessionWith();
  session.dispatch({ command: "new" });
  expect([session.canUndo, session.dispatch({ command: "undo" })]).toEqual([false, {}]);
  expect(session.game.level.pending.seed).toBe("seed 0");
});

test("a restart deals afresh or keeps the layout, as the player has chosen", () => {
  const [fresh, same] = ["on", "off"].map((newOnRestart) => sessionWith({ newOnRestart }).session);
  for (const session of [fresh, same]) session.dispatch({ command: "restart" });
  expect(fresh.game.level.pending).toBeDefined();
  expect(same.game.record()).toMatchObject({ level, moves: [], help: ["restarted"] });
});

test("the record notes the second board and an undone loss", () => {
  const { session } = sessionWith({ showMines: true });
  session.dispatch({ moves: ["open 1,0"] });
  session.dispatch({ command: "undo" });
  expect(session.game.record().help).toEqual(["second-board", "undone-loss"]);
});

test("settings that cannot be dealt leave the game as it was", () => {
  const { session } = sessionWith();
  expect(session.deal({ width: 3, height: 3, mines: 1, firstClick: "opening" }).refusal).toMatch(/room for 0 mines/);
  expect(session.game.moves).toEqual(["open 0,0"]);
});
