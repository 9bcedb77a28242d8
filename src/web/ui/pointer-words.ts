import { coarsePointer } from "../app/settings.ts";

/** A puzzle's words, which speak of clicks, for a screen that may be tapped instead. */
export const forPointer = (text: string): string =>
  coarsePointer.value
    ? text.replace(/\b([Cc])lick(ing)?/g, (_, first, ing) => `${first === "C" ? "Tap" : "tap"}${ing ? "ping" : ""}`)
    : text;
