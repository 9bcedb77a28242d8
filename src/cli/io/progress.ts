// The progress bar of a long command. It is drawn on standard error, and only if that is a terminal.

interface ProgressBar {
  /** Counts one more item as done. The words are shown after the bar. */
  advance(words?: string): void;
  /** Redraws the bar while the event loop is blocked. `ahead` more items are done than `advance` has counted yet. */
  redraw(ahead: number, words?: string): void;
  /** Takes the bar off the screen while something else is written. */
  around(write: () => void): void;
  end(): void;
}

const NO_BAR: ProgressBar = {
  advance: () => undefined,
  redraw: () => undefined,
  around: (write) => write(),
  end: () => undefined,
};

/** Shows a bar for `total` items. A single item gets no bar. */
export async function startProgress(total: number): Promise<ProgressBar> {
  if (!process.stderr.isTTY || total <= 1) return NO_BAR;
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const format = "{bar} {value}/{total} {duration_formatted} {words}";
  const bar = new SingleBar(
    { format, barsize: 24, clearOnComplete: true, forceRedraw: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0, { words: "" });
  let [counted, shown] = [0, 0];
  function show(done: number, words = ""): void {
    // The bar must not go back while `advance` catches up with what `redraw` has shown.
    if (done < shown) return;
    shown = done;
    bar.update(done, { words });
  }
  return {
    advance: (words) => show(++counted, words),
    redraw: (ahead, words) => show(counted + ahead, words),
    around(write) {
      process.stderr.write("\r\u001b[K");
      write();
    },
    end: () => bar.stop(),
  };
}
