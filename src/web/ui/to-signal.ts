// Connects a controller to Preact. A controller is changed in place, so a signal that simply held it would never fire.
import { signal } from "@preact/signals";

interface ChangeSource {
  subscribe(listener: (event: { readonly type: string }) => void): unknown;
}

/** A component or an effect that reads `value` runs again whenever the source emits `changed`. */
export function toSignal<Source extends ChangeSource>(source: Source): { readonly value: Source } {
  const changes = signal(0);
  source.subscribe(({ type }) => {
    if (type === "changed") changes.value = changes.peek() + 1;
  });
  return {
    get value() {
      changes.value;
      return source;
    },
  };
}
