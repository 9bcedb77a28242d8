// Shows the author and the notes of a level or a collection. They come from a file, so they are only ever inserted as
// text.
import type { Credits } from "../../../../core/game/record.ts";

export function CreditLines({ author, notes }: Credits) {
  return (
    <>
      {author && <p class="secondary-text">By {author}</p>}
      {notes && (
        <details>
          <summary>Notes</summary>
          <p class="notes">{notes}</p>
        </details>
      )}
    </>
  );
}
