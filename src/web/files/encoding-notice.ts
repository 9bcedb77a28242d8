// Tells the player which encoding a file was read in, and lets them choose another if its titles look wrong.
import { describeEncoding, ENCODINGS } from "../../core/files/encoding.ts";
import type { Opened } from "../../core/files/open.ts";
import type { Problem } from "../../core/util/result.ts";
import { notice, notify } from "../app/notices.ts";

/** Returns a file's warnings, without the one about its encoding, which `offerEncodings` shows. */
export const otherWarnings = ({ warnings, guessedEncoding }: Opened): Problem[] =>
  warnings.filter(({ cause }) => !guessedEncoding || cause !== describeEncoding(guessedEncoding));

/** Shows the choice if the file is not in Unicode. The text of any current notice stays in front of it. */
export function offerEncodings(
  { file, guessedEncoding, chosenEncoding }: Opened,
  reopen: (encoding: string) => void,
): void {
  const value = chosenEncoding ?? guessedEncoding;
  if (!value) return;
  const earlier = notice.value?.choice ? undefined : notice.value;
  // The notice's own button, such as one to retry a failed save, matters more than this choice.
  if (earlier?.action || earlier?.tone === "alarm") return;
  const text = `${earlier ? `${earlier.text}. ` : ""}If the titles of ${file} look wrong, choose another encoding. It was read as:`;
  const options = Object.hasOwn(ENCODINGS, value) ? ENCODINGS : { [value]: value, ...ENCODINGS };
  notify(text, "lasting", undefined, { label: "Text encoding", options, value, choose: reopen });
}
