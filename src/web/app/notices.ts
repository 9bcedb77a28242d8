// The notice, which is a short message at the top of any page, with an optional button or choice. Only one shows at a time.
import { signal } from "@preact/signals";

interface Notice {
  readonly text: string;
  /**
   * `plain` and `error` notices go away by themselves. `lasting` and `alarm` notices stay until they are dismissed. An
   * alarm is about something that is still wrong.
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

/** Shows a notice in place of the current one. */
export function notify(text: string, tone: Notice["tone"] = "plain", action?: Notice["action"]): void {
  const shown = { text, tone, action };
  notice.value = shown;
  if (tone === "alarm" || tone === "lasting") return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = undefined;
  }, TIMEOUT_MS[tone]);
}
