// Makes users' text safe to show on a terminal. Control characters could steer the terminal, and bidirectional
// controls could reorder what it shows, so each is replaced with U+FFFD.

const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** The text as one safe line. Line breaks, tabs and all other white space become spaces. */
export const printable = (text: string): string => text.replace(/\s/g, " ").replace(UNSAFE, "\ufffd");

/** The text made safe, with its line breaks and tabs kept. */
export const printableLines = (text: string): string =>
  text.replace(UNSAFE, (character) => (character === "\n" || character === "\t" ? character : "\ufffd"));

/** JSON on one line that is safe and still holds the true text, because every unsafe character is escaped. */
export const printableJson = (value: object): string =>
  JSON.stringify(value).replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
