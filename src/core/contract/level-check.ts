// Builds `Rules.check`, through which every level from outside passes. It refuses a level with a field that the puzzle
// does not know. Such a level may be of a variant of the puzzle, and without the field it would be a different level.
import { attempt, type Result, throwInputError } from "../util/result.ts";
import { quote } from "../util/text.ts";

/** The options of `Rules.check`. */
export interface CheckOptions {
  /** Leaves unknown fields out instead of refusing them. It is for stored levels that an earlier release accepted. */
  readonly dropUnknownFields?: boolean;
  /** The version of the stored record that holds the level. The fields of later versions count as unknown ones. */
  readonly recordVersion?: number;
}

const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && !Array.isArray(data);

/** Lists the fields that `given` has and `parsed` lacks. A nested field is named by its path, such as `pending.size`. */
function unknownFields(given: unknown, parsed: unknown): string[] {
  if (!isObject(given) || !isObject(parsed)) return [];
  return Object.keys(given).flatMap((key) => {
    if (given[key] === undefined) return [];
    if (!Object.hasOwn(parsed, key)) return [key];
    return unknownFields(given[key], parsed[key]).map((path) => `${key}.${path}`);
  });
}

/**
 * Builds a puzzle's `Rules.check`.
 *
 * @param parse - Returns a new level with exactly those fields of the data that it knows, or throws an input error.
 * @param boardFields - The fields that the puzzle's JSON board has besides those of its level. They are accepted and
 *   left out, so that a board can be given as a level.
 */
export function levelCheck<Level>(parse: (data: unknown) => Level, boardFields: readonly string[] = []) {
  return (data: unknown, { dropUnknownFields }: CheckOptions = {}): Result<Level> =>
    attempt(() => {
      const level = parse(data);
      const unknown = unknownFields(data, level).find((field) => !boardFields.includes(field));
      if (unknown === undefined || dropUnknownFields) return level;
      return throwInputError(`the level has the unknown field ${quote(unknown)}`);
    });
}
