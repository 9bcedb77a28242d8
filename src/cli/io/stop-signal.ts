// Turns Ctrl+C and the other termination signals into a request to stop in good order.
import { SIGNAL_REPEAT_MS } from "../../jobs/node/sigint-watcher.ts";

/** Calls `stop` on the first SIGINT, SIGTERM or SIGHUP. If the same signal comes again later, it ends the process. */
export function onStopSignal(stop: () => void): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const ignore = () => undefined;
    process.on(signal, ignore).once(signal, () => {
      setTimeout(() => process.off(signal, ignore), SIGNAL_REPEAT_MS).unref();
      stop();
    });
  }
}
