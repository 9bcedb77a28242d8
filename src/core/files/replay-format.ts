// Formats for replays, which hold a game as the pointer's events. Few players open replays, so a format's reader is
// loaded only when a file needs it.
import { throwInputError } from "../util/result.ts";
import type { Format } from "./format.ts";

/** A format whose `read` works only after `loadReader` has finished. */
export interface ReplayFormat<Level = unknown> extends Format<Level> {
  /** Set if Fivefold reads the format, but does not write it. */
  readonly isReadOnly: boolean;
  loadReader(): Promise<void>;
}

interface ReplayFormatDefinition<Level> extends Pick<Format<Level>, "id" | "name" | "fileName" | "recognise"> {
  readonly write?: Format<Level>["write"];
  importReader(): Promise<Format<Level>["read"]>;
}

export function replayFormat<Level>({
  importReader,
  write,
  ...rest
}: ReplayFormatDefinition<Level>): ReplayFormat<Level> {
  let reader: Format<Level>["read"] | undefined;
  return {
    ...rest,
    holds: write ? ["credits", "moves", "time", "recording"] : [],
    isReadOnly: !write,
    async loadReader() {
      reader ??= await importReader();
    },
    read: (source) => reader?.(source) ?? throwInputError("it is a replay, which only the function open can read"),
    write: write ?? (() => throwInputError(`the format ${rest.id} can be read, but not written`)),
  };
}

/** Loads the readers of all these formats, for a caller that must then open any file without waiting. */
export async function loadReplayReaders(replayFormats: readonly ReplayFormat[] = []): Promise<void> {
  await Promise.all(replayFormats.map((format) => format.loadReader()));
}
