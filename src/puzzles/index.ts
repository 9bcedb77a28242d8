// The list of all the puzzles. It is the only place outside a puzzle's folder that names the puzzle. It imports each
// one on demand, so that the gallery and the command's help can use the list without loading any.
import type { Puzzle } from "../core/contract/puzzle.ts";

/** The optional features that the gallery links to. */
type ListedFeature = "lesson" | "techniques" | "daily" | "editor";

/** An entry of `PUZZLES`: what is known about a puzzle without loading its code. */
export interface Listing {
  /** The same as the puzzle's own `id`. */
  readonly id: string;
  /** The name that players see. */
  readonly name: string;
  /** The aim of the puzzle, in one short sentence. */
  readonly tagline: string;
  /** The program that the puzzle replaces, and whose file formats and keys it supports. */
  readonly original?: string;
  /** The puzzle's colour in each theme. It must be readable as text on that theme's page. */
  readonly accent: { readonly light: string; readonly dark: string };
  /** Which of these features the puzzle has. `test/architecture.test.ts` checks the list against the puzzle. */
  readonly features: readonly ListedFeature[];
  /** Loads the puzzle's code. */
  load(): Promise<Puzzle>;
}

/**
 * All the puzzles, in the gallery's order. Reading the list loads none of them.
 *
 * @example
 * ```ts
 * for (const { name, tagline } of PUZZLES) console.log(`${name}: ${tagline}`);
 * const puzzle = await PUZZLES[0].load();
 * ```
 */
export const PUZZLES: readonly Listing[] = [
  {
    id: "flow",
    name: "Flow",
    tagline: "Join the pairs and fill the board.",
    original: "flowfree",
    accent: { light: "#0b756c", dark: "#4fd6c6" },
    features: ["lesson", "techniques", "daily", "editor"],
    load: async () => (await import("./flow/index.ts")).flow,
  },
  {
    id: "hexagons",
    name: "Hexagons",
    tagline: "Slide the tiles into order.",
    original: "xhexagons, by David A. Bagley",
    accent: { light: "#a65206", dark: "#fbbf4a" },
    features: ["lesson", "techniques", "daily", "editor"],
    load: async () => (await import("./hexagons/index.ts")).hexagons,
  },
  {
    id: "masterball",
    name: "Masterball",
    tagline: "Turn and flip until the stripes return.",
    original: "xmball, by David A. Bagley",
    accent: { light: "#b32672", dark: "#f78cc4" },
    features: ["lesson", "techniques", "daily", "editor"],
    load: async () => (await import("./masterball/index.ts")).masterball,
  },
  {
    id: "mines",
    name: "Mines",
    tagline: "Read the numbers, avoid the mines.",
    original: "DemineExercizer, by Gianni Luciani",
    accent: { light: "#2559d0", dark: "#8db4ff" },
    features: ["lesson", "techniques", "daily", "editor"],
    load: async () => (await import("./mines/index.ts")).mines,
  },
  {
    id: "sokoban",
    name: "Sokoban",
    tagline: "Push every crate onto a goal.",
    original: "the warehouse game of the tutorial Where Can I Reach",
    accent: { light: "#3c741f", dark: "#9bd972" },
    features: ["lesson", "techniques", "daily", "editor"],
    load: async () => (await import("./sokoban/index.ts")).sokoban,
  },
];

export const findPuzzle = (id: string): Listing | undefined => PUZZLES.find((listing) => listing.id === id);

/** Returns the listings of the puzzles that have a feature. */
export const puzzlesWith = (feature: ListedFeature): Listing[] =>
  PUZZLES.filter(({ features }) => features.includes(feature));

const loaded = new Map<string, Promise<Puzzle>>();

/** Loads one puzzle. The caller must have checked the id, as an unknown one rejects the promise. */
export function loadPuzzle(id: string): Promise<Puzzle> {
  const puzzle = loaded.get(id) ?? findPuzzle(id)?.load() ?? Promise.reject(new Error(`there is no puzzle ${id}`));
  loaded.set(id, puzzle);
  return puzzle;
}

/**
 * Loads the code of all the puzzles, or of one.
 *
 * @param id - The id of the only puzzle to load.
 * @returns The puzzles, in the order of `PUZZLES`. The list is empty if no puzzle has the id.
 * @example
 * ```ts
 * const [sokoban] = await loadPuzzles("sokoban");
 * ```
 */
export function loadPuzzles(id?: string): Promise<Puzzle[]> {
  return Promise.all(PUZZLES.filter((listing) => id === undefined || listing.id === id).map(({ load }) => load()));
}
