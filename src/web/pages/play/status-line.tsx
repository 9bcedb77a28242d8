// Sets the window's title to the game's status, and repeats it above the board if a setting asks for that.
import { useEffect } from "preact/hooks";
import { holderName } from "../../../core/game/high-scores.ts";
import { statusLine } from "../../../play/messages.ts";
import { APP_SCOPE, settingsOf, statusLineSetting } from "../../app/settings.ts";
import { chosenName } from "../records/user.ts";
import type { PlayModel } from "./model.ts";

/** A game without a save has no high score, so its status line only names the puzzle and the kind of game. */
export function StatusLine({ model, name }: { model: PlayModel; name: string }) {
  const line = model.host
    ? `${name}: ${model.host.forward ? "reverse play" : model.host.kind === "test" ? "test game" : "replay"}`
    : statusLine(name, model.play, holderName(chosenName()));
  useEffect(() => {
    document.title = line;
  }, [line]);
  return statusLineSetting.of(settingsOf(APP_SCOPE)) ? <p class="status-line">{line}</p> : null;
}
