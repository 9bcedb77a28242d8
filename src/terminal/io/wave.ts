// Synthesises a tune as a WAV file, so that an external audio player can play it.
import { END_GAIN, frequencyOf, startGainOf, type Tune } from "../../play/sounds.ts";

const SAMPLE_RATE = 22_050;
const HEADER_BYTES = 44;

/** Each waveform is computed from the sine wave of the same frequency. */
const WAVEFORMS: Readonly<Record<Tune["wave"], (sine: number) => number>> = {
  sine: (sine) => sine,
  square: Math.sign,
  triangle: (sine) => (2 * Math.asin(sine)) / Math.PI,
};

/** Adds up the notes that sound at this time. Each fades exponentially. */
function amplitudeAt(tune: Tune, seconds: number): number {
  const { wave, notes, noteSeconds, fadeSeconds } = tune;
  const loudness = startGainOf(tune);
  return notes.reduce((sum, note, index) => {
    const age = seconds - index * noteSeconds;
    if (age < 0 || age > fadeSeconds) return sum;
    const fading = (END_GAIN / loudness) ** (age / fadeSeconds);
    return sum + loudness * fading * WAVEFORMS[wave](Math.sin(2 * Math.PI * frequencyOf(note) * age));
  }, 0);
}

/** Returns a 16-bit mono WAV file, a format that every player supports. */
export function waveFile(tune: Tune): Buffer {
  const samples = Math.ceil(SAMPLE_RATE * (tune.noteSeconds * (tune.notes.length - 1) + tune.fadeSeconds));
  const file = Buffer.alloc(HEADER_BYTES + 2 * samples);
  file.write("RIFF....WAVEfmt ....................data");
  file.writeUInt32LE(file.length - 8, 4);
  // The fields of the format chunk are: its length; PCM and one channel; samples per second; bytes per second; and the
  // bytes and the bits of one sample.
  for (const [index, field] of [16, 0x1_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x10_0002].entries())
    file.writeUInt32LE(field, 16 + 4 * index);
  file.writeUInt32LE(2 * samples, HEADER_BYTES - 4);
  for (let sample = 0; sample < samples; sample++)
    file.writeInt16LE(Math.round(0x7fff * amplitudeAt(tune, sample / SAMPLE_RATE)), HEADER_BYTES + 2 * sample);
  return file;
}
