// Reports an unexpected error to the player.
import { notify } from "./notices.ts";
import { isLoadError, reportLoadError } from "./release/load-error.tsx";

/** Shows the error in a notice, with a button that saves a dump. The code for the dump is loaded only here. */
export function reportFailure(error: unknown): void {
  if (isLoadError(error)) {
    reportLoadError();
    return;
  }
  const dumping = import("./dump.ts").then(({ takeDump }) => takeDump(error));
  const text = `Something went wrong: ${error instanceof Error ? error.message : error}`;
  dumping.then(
    (save) => notify(text, "alarm", { label: "Save the game and a trace", run: save }),
    // An unhandled rejection here would call this function again, without end.
    () => notify(text, "error"),
  );
}
