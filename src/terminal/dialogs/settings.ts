// The settings dialog. It starts a new game of a chosen size and mode, and changes the puzzle's preferences. Colours
// can be set only on the command line.
import {
  describeInvalidValue,
  type Setting,
  type SettingValue,
  sound,
  soundSet,
  type Values,
} from "../../core/contract/settings.ts";
import { clamp, modulo } from "../../core/util/geometry.ts";
import { capitalise } from "../../core/util/text.ts";
import type { PlayController } from "../../play/controller.ts";
import { centredIn } from "../screen/board-view.ts";
import type { TerminalServices } from "../services.ts";
import { askForText, CLOSE_HINT, type Dialog, type DialogHost } from "./dialog.ts";
import { type ListRow, ScrollList } from "./list.ts";

const WIDTH = 60;

/** Returns the value that is `by` steps away from the setting's current value. */
function stepValue(setting: Setting, values: Values, by: number): SettingValue {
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

export function settingsDialog(host: DialogHost, play: PlayController, services: TerminalServices): Dialog {
  const { menu, preferences } = services.puzzle;
  const list = new ScrollList();
  let draft = play.session.dealerValues;
  const deal = (values: Values) => {
    host.showDialog(undefined);
    play.deal(values);
  };
  function rowOf(setting: Setting, values: Values, change: (values: Values) => void): ListRow {
    const adjust = (by: number) => change({ [setting.key]: stepValue(setting, values, by) });
    const accept = (text: string) => {
      const typed = { [setting.key]: /^\d+$/.test(text) ? Number(text) : text };
      const fault = describeInvalidValue([setting], typed);
      if (fault) return askForText(host, `${capitalise(fault)}:`, "", accept);
      change(typed);
      host.showDialog(dialog);
    };
    const run = () => (setting.kind === "number" ? askForText(host, `${setting.label}:`, "", accept) : adjust(1));
    return { text: setting.label, note: valueText(setting, values), adjust, run };
  }
  function refill(): void {
    const changeDraft = (values: Values) => {
      draft = { ...draft, ...values };
    };
    const changePreference = (values: Values) => {
      services.changeSettings(values);
      play.refresh();
      play.assistant.analysis.restart();
    };
    const newGameRows: ListRow[] = [
      { text: "A new game", isHeading: true },
      ...Object.entries(menu.presets).map(([text, preset]) => ({
        text,
        note: menu.size?.map((side) => side.of({ ...play.session.dealerValues, ...preset })).join("x"),
        run: () => deal(preset),
      })),
      { text: "" },
      ...menu.settings.map((setting) => rowOf(setting, draft, changeDraft)),
      { text: "Start one like this", run: () => deal(draft) },
      { text: "" },
    ];
    const rows: ListRow[] = [
      ...(menu.settings.length > 0 ? newGameRows : []),
      { text: "Preferences", isHeading: true },
      ...[...preferences, sound, soundSet]
        .filter(({ kind }) => kind !== "colour")
        .map((setting) => rowOf(setting, services.settings, changePreference)),
    ];
    list.fill(rows.length, (index) => rows[index]);
  }
  const dialog: Dialog = {
    keyHints: [
      { keys: "↑↓", label: "choose" },
      { keys: "←→", label: "change" },
      { keys: "Enter", key: "Enter", label: "start or type" },
      CLOSE_HINT,
    ],
    press({ key }) {
      refill();
      if (key === "Tab") host.showDialog(undefined);
      else list.press(key);
    },
    paint(canvas, area) {
      refill();
      list.paint(canvas, centredIn(area, { ...area, width: WIDTH }));
    },
  };
  list.cursor = 1;
  return dialog;
}
