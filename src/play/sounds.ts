// The sounds of an ending, for any front end to make.

export type SoundCue = "won" | "lost" | "goodbye";

export interface Tune {
  readonly wave: "sine" | "square" | "triangle";
  /** In semitones above concert A. */
  readonly notes: readonly number[];
  /** Seconds from one note to the next, and for each to die away. */
  readonly beat: number;
  readonly ring: number;
}

const chime = (...notes: number[]): Tune => ({ wave: "sine", notes, beat: 0.13, ring: 0.7 });
const bleep = (...notes: number[]): Tune => ({ wave: "square", notes, beat: 0.075, ring: 0.12 });

export const FANFARES: Readonly<Record<"chimes" | "arcade", Record<SoundCue, Tune>>> = {
  chimes: { won: chime(3, 7, 10, 15), lost: chime(-2, -5, -9, -15), goodbye: chime(10, 3) },
  arcade: { won: bleep(-2, 3, 7, 10, 7, 10, 15), lost: bleep(-5, -7, -10, -14, -19, -26), goodbye: bleep(7, 3, -2) },
};

export const SPOKEN: Readonly<Record<SoundCue, string>> = { won: "Very good!", lost: "Oh-oh!", goodbye: "Goodbye!" };

export const frequencyOf = (note: number): number => 440 * 2 ** (note / 12);

/** A note falls from this to `SILENCE` as it rings. A square wave sounds far louder than the others. */
export const loudnessOf = ({ wave }: Tune): number => (wave === "square" ? 0.05 : 0.18);
export const SILENCE = 0.001;
