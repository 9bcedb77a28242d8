// A row of the gallery with a link for each puzzle that has some feature, such as an editor.
import type { LucideIcon } from "lucide-preact";
import type { Listing } from "../../../puzzles/index.ts";
import { accentStyle } from "../../app/settings.ts";

interface PuzzleLinksProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly listings: readonly Listing[];
  routeOf(puzzle: string): string;
  /** Returns what a screen reader calls the link of the puzzle with this name. */
  labelOf(name: string): string;
}

export function PuzzleLinks({ icon: Icon, title, listings, routeOf, labelOf }: PuzzleLinksProps) {
  return (
    <nav class="puzzle-links" aria-label={title}>
      <h2>
        <Icon size={20} aria-hidden="true" /> {title}
      </h2>
      {listings.map((listing) => (
        <a
          key={listing.id}
          class="button"
          href={routeOf(listing.id)}
          style={accentStyle(listing)}
          aria-label={labelOf(listing.name)}
        >
          {listing.name}
        </a>
      ))}
    </nav>
  );
}
