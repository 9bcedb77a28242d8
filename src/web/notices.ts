import { signal } from "@preact/signals";

export interface Notice {
  readonly text: string;
  /** An error stays until it is dismissed. */
  readonly tone: "plain" | "error";
  readonly action?: { readonly label: string; run(): void };
}

const SHOWN_MS = 6000;

export const notice = signal<Notice | undefined>(undefined);

export function notify(text: string, tone: Notice["tone"] = "plain", action?: Notice["action"]): void {
  const shown = { text, tone, action };
  notice.value = shown;
  if (tone === "error") return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = undefined;
  }, SHOWN_MS);
}
