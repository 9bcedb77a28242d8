import { expect, test } from "vitest";
import { play } from "../../test/helpers.ts";
import { mines } from "../puzzles/mines/index.ts";
import { Session } from "./session.ts";

const level = { width: 3, height: 1, mines: 1, layout: [".*."] };

function sessionWith(settings = {}) {
  let seeds = 0;
  const surroundings = { settings: () => settings, seed: () => `seed ${seeds++}` };
  const session = Session.from(mines, { record: play(mines, level).record() }, surroundings).value;
  session.react({ moves: ["open 0,0"] });
  return {
    session,
    reopened: () => Session.from(mines, JSON.parse(JSON.stringify(session.data())), surroundings).value,
  };
}

test("undo brings back the game that a new one replaced, also after saving, and redo returns", () => {
  const { session, reopened } = sessionWith();
  session.react({ command: "new" });
  const again = reopened();
  again.react({ command: "undo" });
  expect([again.game.level, again.game.moves]).toEqual([level, ["open 0,0"]]);
  again.react({ command: "redo" });
  expect(again.game.level.pending.seed).toBe("seed 0");
});

test("a long run of unplayed games does not push a played one out of reach", () => {
  const { session } = sessionWith();
  for (let count = 0; count < 100; count++) session.react({ command: "new" });
  expect(session.data().earlier).toHaveLength(20);
  expect(session.data().earlier[0].moves).toEqual(["open 0,0"]);
});

test("a restart deals afresh or keeps the layout, as the player has chosen", () => {
  const [fresh, same] = ["on", "off"].map((newOnRestart) => sessionWith({ newOnRestart }).session);
  for (const session of [fresh, same]) session.react({ command: "restart" });
  expect(fresh.game.level.pending).toBeDefined();
  expect(same.game.record()).toMatchObject({ level, moves: [], help: ["restarted"] });
});

test("the record notes the second board and an undone loss", () => {
  const { session } = sessionWith({ showMines: true });
  session.react({ moves: ["open 1,0"] });
  session.react({ command: "undo" });
  expect(session.game.record().help).toEqual(["second-board", "undone-loss"]);
});

test("settings that cannot be dealt leave the game as it was", () => {
  const { session } = sessionWith();
  expect(session.deal({ width: 3, height: 3, mines: 1, firstClick: "opening" }).refusal).toMatch(/room for 0 mines/);
  expect(session.game.moves).toEqual(["open 0,0"]);
});
