import { notify } from "./notices.ts";
import { isLoadError, reportLoadError } from "./release/load-error.tsx";

/** Says that the app has failed, and offers what `-dump` writes. All that takes is loaded only now. */
export function reportFailure(error: unknown): void {
  if (isLoadError(error)) {
    reportLoadError();
    return;
  }
  const dumping = import("./dump.ts").then(({ takeDump }) => takeDump(error));
  const text = `Something went wrong: ${error instanceof Error ? error.message : error}`;
  dumping.then(
    (save) => notify(text, "alarm", { label: "Save the game and a trace", run: save }),
    // To fail here would only come back here.
    () => notify(text, "error"),
  );
}
