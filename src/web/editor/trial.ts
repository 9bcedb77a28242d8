import { effect } from "@preact/signals";
import { type Result, success } from "../../core/problem.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { type GameData, toRecord } from "../../core/record.ts";
import { Session } from "../../core/session.ts";
import { Table } from "../play/table.ts";
import { settingsOf } from "../settings.ts";
import { randomId } from "../storage.ts";

/** Asks for a hint in each new position, so that someone with a real puzzle in their hands need only press on. */
function guide(table: Table): void {
  let guided: unknown;
  // It lasts as long as the table does: only the table's own signal refers to it.
  effect(() => {
    const { state, status } = table.session.game;
    if (state === guided) return;
    guided = state;
    if (status === "playing" && !table.coach.playback) queueMicrotask(() => table.react({ command: "hint" }));
  });
}

/** A game that is never saved, and that leads back to the editor. */
export function startTrial(puzzle: Puzzle, game: GameData, isGuided: boolean, leave: () => void): Result<Table> {
  const surroundings = { settings: () => settingsOf(puzzle.id), seed: randomId };
  const session = Session.from(puzzle, { record: toRecord(puzzle.id, game) }, surroundings);
  if (!session.ok) return session;
  const { status, moveCount } = session.value.game;
  const stamp = { writer: "", revision: 0 };
  const summary = { id: "", puzzle: puzzle.id, title: "Test game", status, moveCount, savedAt: 0, stamp };
  const table = new Table(session.value, summary, { leave });
  if (isGuided) guide(table);
  return success(table);
}
