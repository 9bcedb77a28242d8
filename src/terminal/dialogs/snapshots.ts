// The dialog that saves a snapshot of the position, and lists the level's snapshots and solutions to open or delete.
import { isSnapshot, type Solution } from "../../core/game/record.ts";
import type { PlayController } from "../../play/controller.ts";
import { SNAPSHOTS_KEY } from "../../play/labels.ts";
import {
  describeStored,
  nameOfStored,
  openStored,
  removeSnapshot,
  saveSnapshot,
  snapshotsOf,
} from "../../play/snapshots/snapshots.ts";
import { withSolutions } from "../../store/scores/best-solutions.ts";
import { centredIn } from "../screen/board-view.ts";
import type { TerminalServices } from "../services.ts";
import { askForText, askToChoose, CLOSE_HINT, type Dialog, type DialogHost } from "./dialog.ts";
import { TEXT_WIDTH } from "./help.ts";
import { type ListRow, ScrollList } from "./list.ts";
import { openReverseGame } from "./reverse-play.ts";

export function snapshotsDialog(host: DialogHost, play: PlayController, services: TerminalServices): Dialog {
  const { game } = play.session;
  const snapshots = snapshotsOf(game);
  const { solutions: all = [] } = withSolutions({ ...game.about, level: game.level }, play.saver?.bestSolutions ?? []);
  const solutions = all.filter((one) => !isSnapshot(one));
  const rowOf = (stored: Solution): ListRow => ({
    text: nameOfStored(stored),
    note: describeStored(stored),
    run() {
      host.showDialog(undefined);
      if (stored.isReverse) openReverseGame(host, play, services, stored);
      else openStored(play, stored);
    },
  });
  const save = () =>
    askForText(host, "Name of the snapshot:", "Snapshot", (name) => play.say(saveSnapshot(play, name)));
  const rows: ListRow[] = [
    { text: "Save a snapshot of this position", run: save },
    ...snapshots.map(rowOf),
    ...(solutions.length > 0 ? [{ text: "" }, { text: "Solutions", isHeading: true }, ...solutions.map(rowOf)] : []),
  ];
  const list = new ScrollList();
  list.fill(rows.length, (index) => rows[index]);
  const reopen = () => host.showDialog(snapshotsDialog(host, play, services));
  function askToDelete(snapshot: Solution): void {
    const remove = () => {
      removeSnapshot(play, snapshot);
      reopen();
    };
    askToChoose(host, `Delete “${nameOfStored(snapshot)}”?`, { y: ["delete", remove], n: ["keep it", reopen] });
  }
  return {
    keyHints: [
      { keys: "↑↓", label: "choose" },
      { keys: "Enter", key: "Enter", label: "do it" },
      { keys: "D", key: "d", label: "delete" },
      CLOSE_HINT,
    ],
    press({ key }) {
      const chosen: Solution | undefined = snapshots[list.cursor - 1];
      if (key === SNAPSHOTS_KEY) host.showDialog(undefined);
      else if (chosen && (key === "d" || key === "Delete")) askToDelete(chosen);
      else list.press(key);
    },
    paint: (canvas, area) => list.paint(canvas, centredIn(area, { ...area, width: TEXT_WIDTH })),
  };
}
