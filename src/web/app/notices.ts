// The notice, which is a short message at the top of any page, with an optional button or choice. Only one shows at a time.
import { signal } from "@preact/signals";

interface Notice {
  readonly text: string;
  /**
   * `plain` and `error` notices go away by themselves. `lasting` and `alarm` notices stay until they are dismissed. An
   * alarm is about something that is still wrong, so it alone also stays when the player goes to another page.
   */
  readonly tone: "plain" | "lasting" | "error" | "alarm";
  readonly action?: { readonly label: string; run(): void };
  /** A list to choose from. `options` has the text for each value. */
  readonly choice?: {
    readonly label: string;
    readonly options: Readonly<Record<string, string>>;
    readonly value: string;
    choose(value: string): void;
  };
}

const TIMEOUT_MS = { plain: 6000, error: 15_000 };

export const notice = signal<Notice | undefined>(undefined);

let isFresh = false;

for (const type of ["click", "keydown", "drop", "paste", "change"]) {
  const onInput = (event: Event) => {
    // The second click of a double click, or a key that repeats, belongs to the same action.
    const isRepeat = event instanceof KeyboardEvent ? event.repeat : event instanceof MouseEvent && event.detail > 1;
    if (!isRepeat) isFresh = false;
  };
  addEventListener(type, onInput, { capture: true });
}

/** Returns whether the current notice comes from the player's latest action, and not from an earlier one. */
export const isNoticeFresh = (): boolean => isFresh;

/** Removes the notice, unless it is an alarm. Call it when the page changes. */
export function dismissPageNotice(): void {
  if (notice.peek()?.tone !== "alarm") notice.value = undefined;
}

/** Shows a notice in place of the current one. */
export function notify(
  text: string,
  tone: Notice["tone"] = "plain",
  action?: Notice["action"],
  choice?: Notice["choice"],
): void {
  const shown = { text, tone, action, choice };
  notice.value = shown;
  isFresh = true;
  if (tone === "alarm" || tone === "lasting") return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = undefined;
  }, TIMEOUT_MS[tone]);
}
