import { DebugTrace } from "../../play/debug-trace.ts";

export const trace = new DebugTrace();

/** Each is given the dump when the app fails. */
export const dumpListeners = new Set<(dump: string) => void>();
