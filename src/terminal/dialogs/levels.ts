import { finalState } from "../../core/files/format.ts";
import type { GameData } from "../../core/game/record.ts";
import { type Box, modulo } from "../../core/util/geometry.ts";
import type { PlayController } from "../../play/controller.ts";
import type { Canvas } from "../io/canvas.ts";
import { cut } from "../io/text.ts";
import { richest, within } from "../screen/board-view.ts";
import type { TerminalServices } from "../services.ts";
import { askToChoose, CLOSE, type Dialog, type DialogHost } from "./dialog.ts";
import { List } from "./list.ts";
import { type Page, type Removal, savesPage, shelfPage } from "./pages.ts";

const LIST_WIDTH = 40;
/** A terminal sends Delete as the keypad's. */
const DELETE_KEYS = ["d", "NumpadDecimal"];

function paintPreview(canvas: Canvas, room: Box, game: GameData, { puzzle, view, settings }: TerminalServices): void {
  const seen = puzzle.rules.observe(finalState(puzzle.rules, game));
  const sheets = view.sheets(seen, { theme: canvas.look.theme, settings, room });
  const sheet = sheets[richest(sheets, room)];
  sheet.paint(canvas.pen(within(room, sheet), { x: 0, y: 0 }));
}

export async function levelsDialog(
  host: DialogHost,
  play: PlayController,
  services: TerminalServices,
): Promise<Dialog> {
  const { savedGames, puzzle } = services;
  // The list must show the game as it is now.
  play.suspend();
  play.resume();
  const readIds = async () => (await savedGames.catalogue.list(puzzle)).map(({ id }) => id);
  let [activity, ids] = [await savedGames.activity(), await readIds()];
  const scene = { services, play, host };
  /** What has been deleted since the list was opened, the latest last. */
  const deleted: { name: string; restore(): Promise<unknown> }[] = [];
  const list = new List();
  const go = (save: () => Promise<string | undefined>) => {
    host.show(undefined);
    host.go(save);
  };
  let page: Page;
  let shown = 0;
  let showsAllSaves = false;

  function showAllSaves(): void {
    showsAllSaves = true;
    host.after(() => turnTo(shown, list.cursor));
  }

  async function turnTo(index: number, cursor?: number): Promise<void> {
    shown = modulo(index, ids.length + 1);
    const shelf = shown < ids.length ? await savedGames.catalogue.load(puzzle, ids[shown]) : undefined;
    page = shelf
      ? shelfPage(shelf, activity, scene, (slot) => go(() => savedGames.openLevel(puzzle, shelf, slot)))
      : savesPage(activity, scene, (id) => go(async () => id), showsAllSaves ? undefined : showAllSaves);
    list.cursor = cursor ?? page.current;
    list.fill(page.length, page.rowAt);
    host.changed();
  }

  async function reread(said: string): Promise<void> {
    const [id, wasSaves] = [ids[shown], shown === ids.length];
    [activity, ids] = [await savedGames.activity(), await readIds()];
    if (wasSaves) await turnTo(ids.length, list.cursor);
    else await turnTo(ids.includes(id) ? ids.indexOf(id) : shown);
    play.say(said);
  }

  function askToDelete({ name, isInUse, question, remove }: Removal): void {
    const stay = () => host.show(dialog);
    const goAhead = () =>
      host.after(async () => {
        stay();
        deleted.push({ name, restore: await remove() });
        await reread(`Deleted ${name}. While this list is open, U brings it back`);
      });
    if (isInUse) play.say(`${name} is on the board. Open another game first`);
    else if (question) askToChoose(host, question, { y: ["delete", goAhead], n: ["keep it", stay] });
    else goAhead();
  }

  async function undelete(): Promise<void> {
    const last = deleted.at(-1);
    if (!last) return;
    await last.restore();
    deleted.pop();
    await reread(`${last.name} is back`);
  }

  const turn = (by: number) => host.after(() => turnTo(shown + by));
  await turnTo(Math.max(0, ids.indexOf(play.source.place?.collection ?? "")));
  const dialog: Dialog = {
    get offers() {
      const removal = page.removalAt(list.cursor);
      return [
        ...(deleted.length > 0 ? [{ keys: "U", key: "u", label: "undo" }] : []),
        { keys: "↑↓", label: "choose" },
        { keys: "Enter", key: "Enter", label: "play" },
        ...(ids.length > 0 ? [{ keys: "←→", label: "collections, saved games" }] : []),
        ...(removal ? [{ keys: "D", key: "d", label: removal.label }] : []),
        CLOSE,
      ];
    },
    press({ key }) {
      const removal = DELETE_KEYS.includes(key) && page.removalAt(list.cursor);
      play.say("");
      if (key === "ArrowLeft" || key === "ArrowRight") turn(key === "ArrowLeft" ? -1 : 1);
      else if (key === "l") host.show(undefined);
      else if (removal) askToDelete(removal);
      else if (key === "u") host.after(undelete);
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
      if (game)
        paintPreview(canvas, { ...body, x: LIST_WIDTH + 1, width: area.width - LIST_WIDTH - 2 }, game, services);
    },
  };
  return dialog;
}
