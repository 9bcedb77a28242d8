import { faultIn, type Setting, sound, soundSet, type Value, type Values } from "../../core/contract/settings.ts";
import { clamp, modulo } from "../../core/util/geometry.ts";
import { capitalise } from "../../core/util/text.ts";
import type { PlayController } from "../../play/controller.ts";
import { within } from "../screen/board-view.ts";
import type { TerminalServices } from "../services.ts";
import { askForText, CLOSE, type Dialog, type DialogHost } from "./dialog.ts";
import { List, type Row } from "./list.ts";

const WIDTH = 60;

/** The value that many places on from the present one. */
function stepped(setting: Setting, values: Values, by: number): Value {
  if (setting.kind === "number")
    return clamp(setting.of(values) + by * (setting.step ?? 1), setting.least, setting.most);
  if (setting.kind !== "choice") return !setting.of(values);
  const options = Object.keys(setting.options);
  return options[modulo(options.indexOf(setting.of(values)) + by, options.length)];
}

function valueText(setting: Setting, values: Values): string {
  if (setting.kind === "toggle") return setting.of(values) ? "On" : "Off";
  return setting.kind === "choice" ? setting.options[setting.of(values)] : String(setting.of(values));
}

/** A new game's size and mode, and the puzzle's preferences. Colours are left to the command line. */
export function settingsDialog(stand: DialogHost, play: PlayController, services: TerminalServices): Dialog {
  const { menu, preferences } = services.puzzle;
  const list = new List();
  let draft = play.session.dealerValues;
  const deal = (values: Values) => {
    stand.show(undefined);
    play.deal(values);
  };
  function rowOf(setting: Setting, values: Values, change: (values: Values) => void): Row {
    const adjust = (by: number) => change({ [setting.key]: stepped(setting, values, by) });
    const accept = (text: string) => {
      const typed = { [setting.key]: /^\d+$/.test(text) ? Number(text) : text };
      const fault = faultIn([setting], typed);
      if (fault) return askForText(stand, `${capitalise(fault)}:`, "", accept);
      change(typed);
      stand.show(dialog);
    };
    const run = () => (setting.kind === "number" ? askForText(stand, `${setting.label}:`, "", accept) : adjust(1));
    return { text: setting.label, note: valueText(setting, values), adjust, run };
  }
  function refill(): void {
    const redraft = (values: Values) => {
      draft = { ...draft, ...values };
    };
    const prefer = (values: Values) => {
      services.change(values);
      play.refresh();
      play.assistant.analysis.restart();
    };
    const newGameRows: Row[] = [
      { text: "A new game", isHeading: true },
      ...Object.entries(menu.presets).map(([text, preset]) => ({
        text,
        note: menu.size?.map((side) => side.of({ ...play.session.dealerValues, ...preset })).join("x"),
        run: () => deal(preset),
      })),
      { text: "" },
      ...menu.settings.map((setting) => rowOf(setting, draft, redraft)),
      { text: "Start one like this", run: () => deal(draft) },
      { text: "" },
    ];
    const rows: Row[] = [
      ...(menu.settings.length > 0 ? newGameRows : []),
      { text: "Preferences", isHeading: true },
      ...[...preferences, sound, soundSet]
        .filter(({ kind }) => kind !== "colour")
        .map((setting) => rowOf(setting, services.settings, prefer)),
    ];
    list.fill(rows.length, (index) => rows[index]);
  }
  const dialog: Dialog = {
    offers: [
      { keys: "↑↓", label: "choose" },
      { keys: "←→", label: "change" },
      { keys: "Enter", key: "Enter", label: "start or type" },
      CLOSE,
    ],
    press({ key }) {
      refill();
      if (key === "Tab") stand.show(undefined);
      else list.press(key);
    },
    paint(canvas, area) {
      refill();
      list.paint(canvas, within(area, { ...area, width: WIDTH }));
    },
  };
  list.cursor = 1;
  return dialog;
}
