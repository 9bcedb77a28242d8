import { finalState } from "../core/files/format.ts";
import { Game } from "../core/game.ts";
import { type Box, modulo } from "../core/geometry.ts";
import { count } from "../core/lists.ts";
import { describeProblem } from "../core/problem.ts";
import type { GameData } from "../core/record.ts";
import { plural } from "../core/words.ts";
import { nameOfSave } from "../store/library.ts";
import { progressIn, type Shelf } from "../store/shelves.ts";
import type { Summary } from "../store/store.ts";
import type { Canvas } from "./canvas.ts";
import { CLOSE, type Dialog, type Stand } from "./dialog.ts";
import type { House } from "./house.ts";
import { List, type Row } from "./list.ts";
import { richest, within } from "./stage.ts";
import type { Host, Table } from "./table.ts";
import { cut } from "./type.ts";

const LIST_WIDTH = 40;
const DAY_AND_TIME = { dateStyle: "medium", timeStyle: "short" } as const;

/** A collection's levels, or the saved games. */
interface Page {
  readonly title: string;
  readonly length: number;
  /** The row to start at. */
  readonly current: number;
  rowAt(index: number): Row;
  gameAt(index: number): GameData | undefined;
}

function shelfPage(shelf: Shelf, saves: readonly Summary[], table: Table, open: (slot: number) => void): Page {
  const { id, title, entries, order } = shelf;
  const { place } = table.source;
  const progress = progressIn(id, saves);
  const solved = count(order, (slot) => progress.get(slot)?.best !== undefined);
  return {
    title: `${title}: ${solved} of ${order.length} solved`,
    length: order.length,
    current: place?.collection === id ? order.indexOf(place.index) : 0,
    rowAt(index) {
      const entry = entries[order[index]];
      const { best, isStarted } = progress.get(order[index]) ?? {};
      const number = String(index + 1).padStart(String(order.length).length);
      const state = best === undefined ? (isStarted ? "started" : "") : `✓ ${plural(best, "move")}`;
      return {
        text: `${number}  ${(entry.ok ? entry.value.title : entry.title) ?? ""}`,
        note: entry.ok ? state : "damaged",
        run: () => (entry.ok ? open(order[index]) : table.say(describeProblem(entry.problem))),
      };
    },
    gameAt(index) {
      const entry = entries[order[index]];
      return entry?.ok ? entry.value : undefined;
    },
  };
}

function savesPage(saves: readonly Summary[], house: House, host: Host, open: (id: string) => void): Page {
  // Each is read when the cursor first comes to it.
  const games = new Map<string, GameData | undefined>();
  return {
    title: "Saved games",
    length: saves.length,
    current: 0,
    rowAt(index) {
      const { id, savedAt, moveCount, status } = saves[index];
      const text = nameOfSave(saves[index]) ?? new Date(savedAt).toLocaleString(undefined, DAY_AND_TIME);
      return { text, note: status === "playing" ? plural(moveCount, "move") : status, run: () => open(id) };
    },
    gameAt(index) {
      const { id, isPaused } = saves[index] ?? {};
      if (!id || isPaused || games.has(id)) return games.get(id);
      games.set(id, undefined);
      house.attend(async () => {
        const record = (await house.library.loadSave(id))?.session.record;
        if (record && Game.from(house.puzzle, record).ok) games.set(id, record);
        host.changed();
      });
      return undefined;
    },
  };
}

function paintPreview(canvas: Canvas, room: Box, game: GameData, { puzzle, view, settings }: House): void {
  const seen = puzzle.rules.observe(finalState(puzzle.rules, game));
  const sheets = view.sheets(seen, { theme: canvas.look.theme, settings, room });
  const sheet = sheets[richest(sheets, room)];
  sheet.paint(canvas.pen(within(room, sheet), { x: 0, y: 0 }));
}

export async function levelsDialog(host: Stand & Host, table: Table, house: House): Promise<Dialog> {
  const { library, puzzle } = house;
  table.rest();
  table.wake();
  const saves = (await library.listSaves()).filter((summary) => summary.puzzle === puzzle.id);
  const ids = (await library.shelves.list(puzzle)).map(({ id }) => id);
  const list = new List();
  const go = (save: () => Promise<string | undefined>) => {
    host.show(undefined);
    host.go(save);
  };
  let page: Page;
  let shown = 0;

  async function turnTo(index: number): Promise<void> {
    shown = modulo(index, ids.length + 1);
    const shelf = shown < ids.length ? await library.shelves.load(puzzle, ids[shown]) : undefined;
    page = shelf
      ? shelfPage(shelf, saves, table, (slot) => go(() => library.openLevel(puzzle, shelf, slot)))
      : savesPage(saves, house, host, (id) => go(async () => id));
    list.cursor = page.current;
    list.fill(page.length, page.rowAt);
    host.changed();
  }

  const turn = (by: number) => host.after(() => turnTo(shown + by));
  await turnTo(Math.max(0, ids.indexOf(table.source.place?.collection ?? "")));
  return {
    offers: [
      { keys: "↑↓", label: "choose" },
      ...(ids.length > 0 ? [{ keys: "←→", label: "collections and saved games" }] : []),
      { keys: "Enter", key: "Enter", label: "play" },
      CLOSE,
    ],
    press({ key }) {
      if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
      else if (key === "l") host.show(undefined);
      else list.press(key);
    },
    paint(canvas, area) {
      const { accent } = canvas.look;
      const arrow = (text: string, by: number) => ({ text: ids.length > 0 ? text : "", run: () => turn(by) });
      canvas.centre(area.y, [arrow(" ‹ ", -1), { text: cut(page.title, area.width - 6), ...accent }, arrow(" › ", 1)]);
      const body = { ...area, y: area.y + 2, height: area.height - 2 };
      const previews = area.width > 1.5 * LIST_WIDTH;
      list.paint(
        canvas,
        previews ? { ...body, width: LIST_WIDTH } : within(body, { ...body, width: 1.5 * LIST_WIDTH }),
      );
      const game = previews && page.gameAt(list.cursor);
      if (game) paintPreview(canvas, { ...body, x: LIST_WIDTH + 1, width: area.width - LIST_WIDTH - 2 }, game, house);
    },
  };
}
