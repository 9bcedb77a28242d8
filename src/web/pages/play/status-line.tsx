import { useEffect } from "preact/hooks";
import { holderName } from "../../../core/game/high-scores.ts";
import { statusLine } from "../../../play/messages.ts";
import { APP_SCOPE, settingsOf, statusLineSetting } from "../../app/settings.ts";
import { chosenName } from "../records/user.ts";
import type { PlayModel } from "./model.ts";

/** The window's title, which a setting repeats above the board. A test game has no record to speak of. */
export function StatusLine({ model, name }: { model: PlayModel; name: string }) {
  const line = model.testGame ? `${name}: test game` : statusLine(name, model.play, holderName(chosenName()));
  useEffect(() => {
    document.title = line;
  }, [line]);
  return statusLineSetting.of(settingsOf(APP_SCOPE)) ? <p class="status-line">{line}</p> : null;
}
