// Adapts instructions to the player's pointing device.
import { coarsePointer } from "../app/settings.ts";

/** Replaces "click" with "tap" in a text if the device has a touch screen. */
export const wordForPointer = (text: string): string =>
  coarsePointer.value
    ? text.replace(/\b([Cc])lick(ing)?/g, (_, first, ing) => `${first === "C" ? "Tap" : "tap"}${ing ? "ping" : ""}`)
    : text;
