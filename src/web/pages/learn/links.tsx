// The gallery's links to the Learn pages. This file imports none of them, so the gallery stays small.
import { GraduationCap } from "lucide-preact";
import { puzzlesWith } from "../../../puzzles/index.ts";
import { techniquesRoute } from "../../app/routes.ts";
import { PuzzleLinks } from "../gallery/puzzle-links.tsx";

export const LearnLinks = () => (
  <PuzzleLinks
    icon={GraduationCap}
    title="Learn to solve"
    listings={puzzlesWith("techniques")}
    routeOf={techniquesRoute}
    labelOf={(name) => `Learn ${name}`}
  />
);
