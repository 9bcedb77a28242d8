// Creates the dump for a failure: the open game, the error and the trace of recent input. The option `-dump` writes the
// same text.
import { saveFile } from "../files/save-file.ts";
import { openGame } from "./open-game.ts";
import { dumpListeners, trace } from "./trace.ts";

/** Takes the dump at once, before play goes on. Returns a function that downloads it. */
export function takeDump(error: unknown): () => void {
  const dump = trace.dump(openGame.value?.play.session.game.record(), error);
  for (const listener of dumpListeners) listener(dump);
  return () => saveFile("fivefold-dump.json", dump);
}
