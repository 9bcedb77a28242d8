import { DebugTrace } from "../core/trace.ts";

export const trace = new DebugTrace();

/** Each is given the dump when the app fails. */
export const dumpListeners = new Set<(dump: string) => void>();
