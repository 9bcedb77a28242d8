// The gallery's links to the editors. This file imports no editor, so the gallery stays small.
import { PencilRuler } from "lucide-preact";
import { puzzlesWith } from "../../../puzzles/index.ts";
import { designRoute } from "../../app/routes.ts";
import { accentStyle } from "../../app/settings.ts";

export function EditorLinks() {
  return (
    <nav class="editor-links" aria-labelledby="editor-links">
      <h2 id="editor-links">
        <PencilRuler size={20} aria-hidden="true" /> Design your own
      </h2>
      {puzzlesWith("editor").map((listing) => (
        <a
          key={listing.id}
          class="button"
          href={designRoute(listing.id)}
          style={accentStyle(listing)}
          aria-label={`${listing.name} editor`}
        >
          {listing.name}
        </a>
      ))}
    </nav>
  );
}
