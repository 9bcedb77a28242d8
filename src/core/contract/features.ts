// The features that a puzzle may lack, such as an editor or a solver. Front ends ask here what to leave out, and a
// command that needs a missing feature gets its error message here.
import { throwInputError } from "../util/result.ts";
import type { Command } from "./input.ts";
import type { Puzzle } from "./puzzle.ts";

/** For each feature: what messages call it, and the member of the puzzle that provides it. */
const FEATURES = {
  lesson: { name: "tutorial", of: ({ lesson }) => lesson },
  daily: { name: "daily level", of: ({ week, skills }) => skills.generator && week },
  editor: { name: "editor", of: ({ editor }) => editor },
  solver: { name: "solver", of: ({ skills }) => skills.solver },
  humanSolver: { name: "human method", of: ({ skills }) => skills.humanSolver },
  techniques: { name: "techniques to learn", of: ({ techniques }) => techniques },
  hinter: { name: "hints", of: ({ skills }) => skills.hinter },
  generator: { name: "generator", of: ({ skills }) => skills.generator },
  analysis: { name: "analysis", of: ({ analyse, skills }) => skills.analyst ?? analyse },
  deadEndDetector: { name: "dead-end detector", of: ({ skills }) => skills.deadEndDetector },
  reviewer: { name: "review", of: ({ skills }) => skills.reviewer },
  environment: { name: "environment for training", of: ({ skills }) => skills.environment },
  printer: { name: "booklets", of: ({ skills }) => skills.printer },
  reversePlay: { name: "reverse play", of: ({ reversePlay }) => reversePlay },
  snapshots: { name: "snapshots", of: ({ formats }) => formats.find(({ holds }) => holds.includes("solutions")) },
  optimiser: { name: "optimiser", of: ({ skills }) => skills.optimiser },
} satisfies Record<string, { readonly name: string; of(puzzle: Puzzle): unknown }>;

type PuzzleFeature = keyof typeof FEATURES;

export const hasFeature = (puzzle: Puzzle, feature: PuzzleFeature): boolean =>
  FEATURES[feature].of(puzzle) !== undefined;

/** Returns a clause such as "sokoban has no editor". `name` is the puzzle's id or its display name. */
export const describeMissing = (name: string, feature: PuzzleFeature): string =>
  `${name} has no ${FEATURES[feature].name}`;

/** Throws the input error which says that the puzzle lacks the feature. */
export const throwMissing = ({ id }: Puzzle, feature: PuzzleFeature): never =>
  throwInputError(describeMissing(id, feature));

/** Throws an input error unless the puzzle has the feature. */
export function requireFeature(puzzle: Puzzle, feature: PuzzleFeature): void {
  if (!hasFeature(puzzle, feature)) throwMissing(puzzle, feature);
}

const FEATURE_OF_COMMAND: Partial<Record<Command, PuzzleFeature>> = {
  hint: "hinter",
  solve: "solver",
  analyse: "analysis",
};

/** Returns the feature that a command needs, if the puzzle lacks it. */
export function missingFeatureFor(puzzle: Puzzle, command: Command): PuzzleFeature | undefined {
  const feature = FEATURE_OF_COMMAND[command];
  return feature && !hasFeature(puzzle, feature) ? feature : undefined;
}

export const hasCommand = (puzzle: Puzzle, command: Command): boolean => !missingFeatureFor(puzzle, command);

/** Returns false for a puzzle that has only the levels of its packs. */
export const canMakeLevels = (puzzle: Puzzle): boolean =>
  puzzle.dealer !== undefined || hasFeature(puzzle, "generator");
