import { notify } from "./notices.ts";
import { isMissingPart, reportMissingPart } from "./release/missing.tsx";

/** Says that the app has failed, and offers what `-dump` writes. All that takes is loaded only now. */
export function reportFailure(error: unknown): void {
  if (isMissingPart(error)) {
    reportMissingPart();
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
