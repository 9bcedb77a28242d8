// `definePuzzle` turns what the author of a puzzle writes into a whole `Puzzle`, by filling in every part that has a
// default. So front ends only have to check for the parts without one, which `features.ts` lists.
import type { Exercise } from "./exercise.ts";
import type { PuzzleInput } from "./input.ts";
import type { Pack, Puzzle } from "./puzzle.ts";
import type { Rules } from "./rules.ts";
import type { Scoring } from "./scoring.ts";
import { plainStatus } from "./status-line.ts";
import type { View } from "./view.ts";

/** The type with all its members optional, except the named ones. */
type OptionalExcept<Type, Key extends keyof Type> = Pick<Type, Key> & Partial<Omit<Type, Key>>;

/** What `definePuzzle` takes. `docs/internals/adding-a-puzzle.md` describes each part and its default. */
interface PuzzleDefinition<Level, State, Seen, UiState>
  extends OptionalExcept<
    Omit<Puzzle<Level, State, Seen, UiState>, "view" | "input" | "exercise">,
    "id" | "rules" | "formats" | "sample"
  > {
  readonly view: OptionalExcept<View<State, Seen, UiState>, "size" | "draw" | "text">;
  /** A puzzle whose `UiState` is `undefined` may leave out `initialUi`. */
  readonly input: OptionalExcept<PuzzleInput<Seen, UiState>, "actions" | "pointer"> &
    (undefined extends UiState ? unknown : { readonly initialUi: UiState });
  readonly exercise?: Partial<Exercise<Level, Seen, UiState>>;
}

/** These suit a board whose unit is one cell. */
const DEFAULT_SCALES: View["scales"] = { mouse: 16, touch: 32, most: 96 };

/** A bot's game ends after this many moves, unless the puzzle sets a limit of its own. */
const DEFAULT_MOVE_LIMIT = 100_000;

/** Each level is a contest of its own, which the fewest moves win. */
function scoringByMoves<Level, State>(rules: Rules<Level, State>): Scoring<Level, State> {
  return {
    measures: [["moves"]],
    contestOf: (level) => ({ key: JSON.stringify(rules.withoutLabels?.(level) ?? level) }),
    figuresOf: (state) => ({ moves: rules.moveCount(state) }),
  };
}

function defaultExercise<Level, State, Seen, UiState>({
  instructions,
  view,
}: PuzzleDefinition<Level, State, Seen, UiState>): Exercise<Level, Seen, UiState> {
  return {
    briefing: {
      rules: instructions?.[0] ?? 'Make moves until the status is "won".',
      board: "The position is given twice: as rows of text, and as JSON.",
      notation: "A move is a short text. The answer to an illegal move says what is wrong with it.",
    },
    readMoves: (text) => text.split(/\s*[\n;]\s*/).filter(Boolean),
    text: (seen) => `${view.text(seen).join("\n")}\n`,
    maxMoves: () => DEFAULT_MOVE_LIMIT,
  };
}

/** A pack whose only level is the sample's. It gives a first game to a puzzle that has no dealer and no packs. */
function samplePack<Level>(sample: Puzzle<Level>["sample"]): Pack<Level> {
  return { id: "levels", load: () => ({ title: "Built-in levels", games: [{ level: sample().level }] }) };
}

/** Makes a puzzle of an id, a sample level, rules, formats, a view and input. All other parts are optional. */
export function definePuzzle<Level, State, Seen = State, UiState = undefined>(
  definition: PuzzleDefinition<Level, State, Seen, UiState>,
): Puzzle<Level, State, Seen, UiState> {
  const { rules, dealer, sample } = definition;
  const input: PuzzleInput<Seen, UiState> = {
    initialUi: undefined as UiState,
    commandKeys: {},
    cancel: (ui) => ui,
    ...definition.input,
  };
  const view: View<State, Seen, UiState> = {
    scales: DEFAULT_SCALES,
    loadTextView: async () => (await import("./plain-text-view.ts")).plainTextView(view, input),
    statusLine: (_, info) => plainStatus(undefined, info),
    duration: () => 0,
    figures: () => [],
    ...definition.view,
  };
  return {
    instructions: [],
    preferences: [],
    menu: dealer ?? { settings: [], presets: {}, settingsOf: () => ({}) },
    packs: dealer ? undefined : [samplePack(sample)],
    scoring: scoringByMoves(rules),
    skills: {},
    ...definition,
    view,
    input,
    exercise: { ...defaultExercise(definition), ...definition.exercise },
  };
}
