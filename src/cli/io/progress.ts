export interface Progress {
  /** One more item is done. The words stand after the bar. */
  advance(words?: string): void;
  /** Takes the bar off the screen while something else is written. */
  around(write: () => void): void;
  end(): void;
}

const UNSEEN: Progress = { advance: () => undefined, around: (write) => write(), end: () => undefined };

export const showsProgress = (total: number): boolean => process.stderr.isTTY && total > 1;

/** A bar on standard error, if that is a terminal. */
export async function startProgress(total: number): Promise<Progress> {
  if (!showsProgress(total)) return UNSEEN;
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const format = "{bar} {value}/{total} {duration_formatted} {words}";
  const bar = new SingleBar(
    { format, barsize: 24, clearOnComplete: true, forceRedraw: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0, { words: "" });
  return {
    advance: (words = "") => bar.increment({ words }),
    around(write) {
      process.stderr.write("\r\u001b[K");
      write();
    },
    end: () => bar.stop(),
  };
}
