import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  /** An alarm is about something that is still wrong, and stays until it is dismissed, as a lasting one does. */
  readonly tone: "plain" | "lasting" | "error" | "alarm";
  readonly action?: { readonly label: string; run(): void };
}

const TIMEOUT_MS = { plain: 6000, error: 15_000 };

export const notice = signal<Notice | undefined>(undefined);

export function notify(text: string, tone: Notice["tone"] = "plain", action?: Notice["action"]): void {
  const shown = { text, tone, action };
  notice.value = shown;
  if (tone === "alarm" || tone === "lasting") return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = undefined;
  }, TIMEOUT_MS[tone]);
}
