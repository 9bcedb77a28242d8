import { saveFile } from "../files/save-file.ts";
import { openGame } from "./open-game.ts";
import { dumpListeners, trace } from "./trace.ts";

/** Takes the dump before play goes on, and returns what downloads it. */
export function takeDump(error: unknown): () => void {
  const dump = trace.dump(openGame.value?.play.session.game.record(), error);
  for (const listener of dumpListeners) listener(dump);
  return () => saveFile("fivefold-dump.json", dump);
}
