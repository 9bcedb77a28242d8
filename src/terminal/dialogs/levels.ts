// The levels dialog. It lists a collection's levels or the saved games, with a preview of the selected one. The player
// can open one, turn to another page, delete, and undo a deletion.
import { finalObservation } from "../../core/files/format.ts";
import type { GameData } from "../../core/game/record.ts";
import { type Box, modulo } from "../../core/util/geometry.ts";
import type { PlayController } from "../../play/controller.ts";
import type { TextCanvas } from "../io/canvas.ts";
import { truncate } from "../io/text.ts";
import { centredIn, richestFitting } from "../screen/board-view.ts";
import type { TerminalServices } from "../services.ts";
import { askToChoose, CLOSE_HINT, type Dialog, type DialogHost } from "./dialog.ts";
import { collectionLevelsPage, type Deletion, type LevelsPage, savesPage } from "./levels-pages.ts";
import { ScrollList } from "./list.ts";

const LIST_WIDTH = 40;
/** A terminal sends the same code for Delete as for the keypad's decimal point. */
const DELETE_KEYS = ["d", "NumpadDecimal"];

function paintPreview(
  canvas: TextCanvas,
  room: Box,
  game: GameData,
  { puzzle, view, settings }: TerminalServices,
): void {
  const seen = finalObservation(puzzle.rules, game);
  const sheets = view.layouts(seen, { theme: canvas.palette.theme, settings, room });
  const sheet = sheets[richestFitting(sheets, room)];
  sheet.paint(canvas.pen(centredIn(room, sheet), { x: 0, y: 0 }));
}

export async function levelsDialog(
  host: DialogHost,
  play: PlayController,
  services: TerminalServices,
): Promise<Dialog> {
  const { savedGames, puzzle } = services;
  // Suspending saves the game at once, so that the list shows its current state.
  play.suspend();
  play.resume();
  const readIds = async () => (await savedGames.catalogue.list(puzzle)).map(({ id }) => id);
  let [activity, ids] = [await savedGames.activity(), await readIds()];
  const context = { services, play, host };
  /** What has been deleted since the dialog was opened, with the latest last. */
  const deleted: { name: string; restore(): Promise<unknown> }[] = [];
  const list = new ScrollList();
  const closeAndOpen = (save: () => Promise<string | undefined>) => {
    host.showDialog(undefined);
    host.openSave(save);
  };
  let page: LevelsPage;
  let pageIndex = 0;
  let showsAllSaves = false;

  function showAllSaves(): void {
    showsAllSaves = true;
    host.runBlocking(() => showPage(pageIndex, list.cursor));
  }

  async function showPage(index: number, cursor?: number): Promise<void> {
    pageIndex = modulo(index, ids.length + 1);
    const collection = pageIndex < ids.length ? await savedGames.catalogue.load(puzzle, ids[pageIndex]) : undefined;
    page = collection
      ? collectionLevelsPage(collection, activity, context, (levelIndex) =>
          closeAndOpen(() => savedGames.openLevel(puzzle, collection, levelIndex)),
        )
      : savesPage(activity, context, (id) => closeAndOpen(async () => id), showsAllSaves ? undefined : showAllSaves);
    list.cursor = cursor ?? page.current;
    list.fill(page.length, page.rowAt);
    host.requestPaint();
  }

  async function reload(message: string): Promise<void> {
    const [id, wasSaves] = [ids[pageIndex], pageIndex === ids.length];
    [activity, ids] = [await savedGames.activity(), await readIds()];
    if (wasSaves) await showPage(ids.length, list.cursor);
    else await showPage(ids.includes(id) ? ids.indexOf(id) : pageIndex);
    play.say(message);
  }

  function askToDelete({ name, isInUse, question, remove }: Deletion): void {
    const showList = () => host.showDialog(dialog);
    const deleteNow = () =>
      host.runBlocking(async () => {
        showList();
        deleted.push({ name, restore: await remove() });
        await reload(`Deleted ${name}. While this list is open, U brings it back`);
      });
    if (isInUse) play.say(`${name} is on the board. Open another game first`);
    else if (question) askToChoose(host, question, { y: ["delete", deleteNow], n: ["keep it", showList] });
    else deleteNow();
  }

  async function undelete(): Promise<void> {
    const last = deleted.at(-1);
    if (!last) return;
    await last.restore();
    deleted.pop();
    await reload(`${last.name} is back`);
  }

  const turn = (by: number) => host.runBlocking(() => showPage(pageIndex + by));
  await showPage(Math.max(0, ids.indexOf(play.source.place?.collection ?? "")));
  const dialog: Dialog = {
    get keyHints() {
      const deletion = page.deletionAt(list.cursor);
      return [
        ...(deleted.length > 0 ? [{ keys: "U", key: "u", label: "undo" }] : []),
        { keys: "↑↓", label: "choose" },
        { keys: "Enter", key: "Enter", label: "play" },
        ...(ids.length > 0 ? [{ keys: "←→", label: "collections, saved games" }] : []),
        ...(deletion ? [{ keys: "D", key: "d", label: deletion.label }] : []),
        CLOSE_HINT,
      ];
    },
    press({ key }) {
      const deletion = DELETE_KEYS.includes(key) && page.deletionAt(list.cursor);
      play.say("");
      if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
      else if (key === "l") host.showDialog(undefined);
      else if (deletion) askToDelete(deletion);
      else if (key === "u") host.runBlocking(undelete);
      else list.press(key);
    },
    paint(canvas, area) {
      const { accent } = canvas.palette;
      const arrow = (text: string, by: number) => ({ text: ids.length > 0 ? text : "", run: () => turn(by) });
      canvas.centre(area.y, [
        arrow(" ‹ ", -1),
        { text: truncate(page.title, area.width - 6), ...accent },
        arrow(" › ", 1),
      ]);
      const body = { ...area, y: area.y + 2, height: area.height - 2 };
      const hasPreview = area.width > 1.5 * LIST_WIDTH;
      list.paint(
        canvas,
        hasPreview ? { ...body, width: LIST_WIDTH } : centredIn(body, { ...body, width: 1.5 * LIST_WIDTH }),
      );
      const game = hasPreview && page.gameAt(list.cursor);
      if (game)
        paintPreview(canvas, { ...body, x: LIST_WIDTH + 1, width: area.width - LIST_WIDTH - 2 }, game, services);
    },
  };
  return dialog;
}
