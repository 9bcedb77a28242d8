// A puzzle's Learn page. This file loads the puzzle's guide and the learner's progress, and chooses the screen that the
// address names: the list of techniques, a lesson, or its practice.
import { describeMissing } from "../../../core/contract/features.ts";
import { findPuzzle } from "../../../puzzles/index.ts";
import { readPractice } from "../../../store/scores/practice.ts";
import { notify } from "../../app/notices.ts";
import { GALLERY } from "../../app/routes.ts";
import { store } from "../../app/storage.ts";
import { type LearnContext, routeWithin } from "./context.ts";
import { TechniqueLesson } from "./lesson.tsx";
import { Overview } from "./overview.tsx";
import { TechniquePractice } from "./practice.tsx";
import "./learn.css";

/** Returns the screen for an address that `techniquesRoute` has made, or the address to go to if there is none. */
export async function learnPage(path: string, query = "") {
  const [puzzleId, techniqueId, part] = path.split("/");
  const listing = findPuzzle(puzzleId);
  if (!listing) return GALLERY;
  const puzzle = await listing.load();
  if (!puzzle.techniques) {
    notify(`${describeMissing(listing.name, "techniques")}.`, "error");
    return GALLERY;
  }
  // The lessons can be read even if the progress cannot.
  const [guide, counts] = await Promise.all([
    puzzle.techniques(),
    readPractice(store.backend, puzzle.id).catch(() => new Map()),
  ]);
  // The way back comes from the address, so it is only used if it stays within the app.
  const game = new URLSearchParams(query).get("game")?.match(/^#\/.*/)?.[0];
  const context: LearnContext = { listing, puzzle, guide, counts, game };
  scrollTo(0, 0);
  if (!techniqueId) return { page: <Overview context={context} /> };
  const technique = guide.techniques.find(({ id }) => id === techniqueId);
  if (!technique) return routeWithin(context);
  const Screen = part === "practice" ? TechniquePractice : TechniqueLesson;
  return { page: <Screen key={path} context={context} technique={technique} /> };
}
