// Describes the sounds for winning, losing and quitting, as notes and as spoken words. Each front end synthesises them
// in its own way.
export type SoundCue = "won" | "lost" | "goodbye";

export interface Tune {
  readonly wave: "sine" | "square" | "triangle";
  /** The pitches, in semitones above concert A (440 Hz). */
  readonly notes: readonly number[];
  /** The time from the start of one note to the start of the next, in seconds. */
  readonly noteSeconds: number;
  /** The time that each note takes to fade away, in seconds. */
  readonly fadeSeconds: number;
}

const chime = (...notes: number[]): Tune => ({ wave: "sine", notes, noteSeconds: 0.13, fadeSeconds: 0.7 });
const bleep = (...notes: number[]): Tune => ({ wave: "square", notes, noteSeconds: 0.075, fadeSeconds: 0.12 });

export const TUNES: Readonly<Record<"chimes" | "arcade", Record<SoundCue, Tune>>> = {
  chimes: { won: chime(3, 7, 10, 15), lost: chime(-2, -5, -9, -15), goodbye: chime(10, 3) },
  arcade: { won: bleep(-2, 3, 7, 10, 7, 10, 15), lost: bleep(-5, -7, -10, -14, -19, -26), goodbye: bleep(7, 3, -2) },
};

export const SPOKEN_WORDS: Readonly<Record<SoundCue, string>> = {
  won: "Very good!",
  lost: "Oh-oh!",
  goodbye: "Goodbye!",
};

export const frequencyOf = (note: number): number => 440 * 2 ** (note / 12);

/** The gain at which a note starts. A square wave gets less, because it sounds far louder than the others. */
export const startGainOf = ({ wave }: Tune): number => (wave === "square" ? 0.05 : 0.18);
/** The gain at which a note ends. */
export const END_GAIN = 0.001;
