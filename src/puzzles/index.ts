import type { Puzzle } from "../core/contract/puzzle.ts";

/** What a front end can know of a puzzle without loading it. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  /** The program whose files and keys it keeps. */
  readonly original: string;
  /** Each is readable as text on its theme's page. */
  readonly accent: { readonly light: string; readonly dark: string };
  load(): Promise<Puzzle>;
}

export const PUZZLES: readonly Listing[] = [
  {
    id: "flow",
    name: "Flow",
    tagline: "Join the pairs and fill the board.",
    original: "flowfree",
    accent: { light: "#0b756c", dark: "#4fd6c6" },
    load: async () => (await import("./flow/index.ts")).flow,
  },
  {
    id: "hexagons",
    name: "Hexagons",
    tagline: "Slide the tiles into order.",
    original: "xhexagons, by David A. Bagley",
    accent: { light: "#a65206", dark: "#fbbf4a" },
    load: async () => (await import("./hexagons/index.ts")).hexagons,
  },
  {
    id: "masterball",
    name: "Masterball",
    tagline: "Turn and flip until the stripes return.",
    original: "xmball, by David A. Bagley",
    accent: { light: "#b32672", dark: "#f78cc4" },
    load: async () => (await import("./masterball/index.ts")).masterball,
  },
  {
    id: "mines",
    name: "Mines",
    tagline: "Read the numbers, avoid the mines.",
    original: "DemineExercizer, by Gianni Luciani",
    accent: { light: "#2559d0", dark: "#8db4ff" },
    load: async () => (await import("./mines/index.ts")).mines,
  },
  {
    id: "sokoban",
    name: "Sokoban",
    tagline: "Push every crate onto a goal.",
    original: "the warehouse game of the tutorial Where Can I Reach",
    accent: { light: "#3c741f", dark: "#9bd972" },
    load: async () => (await import("./sokoban/index.ts")).sokoban,
  },
];

export const findPuzzle = (id: string): Listing | undefined => PUZZLES.find((listing) => listing.id === id);

const loaded = new Map<string, Promise<Puzzle>>();

/** The puzzle of an id that is known to be listed. */
export function loadPuzzle(id: string): Promise<Puzzle> {
  const puzzle = loaded.get(id) ?? findPuzzle(id)?.load() ?? Promise.reject(new Error(`there is no puzzle ${id}`));
  loaded.set(id, puzzle);
  return puzzle;
}

/** All the puzzles, or just the one of that id. */
export function loadPuzzles(id?: string): Promise<Puzzle[]> {
  return Promise.all(PUZZLES.filter((listing) => id === undefined || listing.id === id).map(({ load }) => load()));
}
