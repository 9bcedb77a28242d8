import type { Credits } from "../../../../core/game/record.ts";

/** A file's own words. They only ever enter the page as text. */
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
