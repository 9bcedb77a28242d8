// What the input router and the screen's commands may ask of the `Screen`. They depend on this interface rather than on
// the class, because the class depends on them.
import type { PlayController } from "../../play/controller.ts";
import type { Dialog, DialogHost } from "../dialogs/dialog.ts";

export interface ExitActions {
  quit(): void;
  /** Returns to the shell until the player types `fg`. */
  suspend(): void;
}

export interface ScreenHost extends DialogHost {
  readonly exits: ExitActions;
  /** The game on the screen. There is none before the first is opened, or once the process is ending. */
  readonly play: PlayController | undefined;
  readonly dialog: Dialog | undefined;
  /** A warning that is shown until the next key or click. */
  notice: string | undefined;
  /** Paints every row again. Call it when the terminal may have lost what it was sent. */
  redraw(): void;
}
