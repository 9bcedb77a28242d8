// Holds the app's debug trace, which is a log of recent input that goes into the dump of a failure (see dump.ts).
import { DebugTrace } from "../../play/debug-trace.ts";

export const trace = new DebugTrace();

/** Each listener is called with the dump when the app fails. */
export const dumpListeners = new Set<(dump: string) => void>();
