// The gallery's links to the editors. This file imports no editor, so the gallery stays small.
import { PencilRuler } from "lucide-preact";
import { puzzlesWith } from "../../../puzzles/index.ts";
import { designRoute } from "../../app/routes.ts";
import { PuzzleLinks } from "../gallery/puzzle-links.tsx";

export const EditorLinks = () => (
  <PuzzleLinks
    icon={PencilRuler}
    title="Design your own"
    listings={puzzlesWith("editor")}
    routeOf={designRoute}
    labelOf={(name) => `${name} editor`}
  />
);
