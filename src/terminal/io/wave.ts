import { frequencyOf, loudnessOf, SILENCE, type Tune } from "../../play/sounds.ts";

const SAMPLE_RATE = 22_050;
const HEADER_BYTES = 44;

const WAVEFORMS: Readonly<Record<Tune["wave"], (sine: number) => number>> = {
  sine: (sine) => sine,
  square: Math.sign,
  triangle: (sine) => (2 * Math.asin(sine)) / Math.PI,
};

function amplitudeAt(tune: Tune, seconds: number): number {
  const { wave, notes, beat, ring } = tune;
  const loudness = loudnessOf(tune);
  return notes.reduce((sum, note, index) => {
    const age = seconds - index * beat;
    if (age < 0 || age > ring) return sum;
    const fading = (SILENCE / loudness) ** (age / ring);
    return sum + loudness * fading * WAVEFORMS[wave](Math.sin(2 * Math.PI * frequencyOf(note) * age));
  }, 0);
}

/** A WAV file of one channel and 16 bits, which every player takes. */
export function waveFile(tune: Tune): Buffer {
  const samples = Math.ceil(SAMPLE_RATE * (tune.beat * (tune.notes.length - 1) + tune.ring));
  const file = Buffer.alloc(HEADER_BYTES + 2 * samples);
  file.write("RIFF....WAVEfmt ....................data");
  file.writeUInt32LE(file.length - 8, 4);
  // The format's length; plain samples on one channel; samples and bytes a second; a sample's bytes and bits.
  for (const [index, field] of [16, 0x1_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x10_0002].entries())
    file.writeUInt32LE(field, 16 + 4 * index);
  file.writeUInt32LE(2 * samples, HEADER_BYTES - 4);
  for (let sample = 0; sample < samples; sample++)
    file.writeInt16LE(Math.round(0x7fff * amplitudeAt(tune, sample / SAMPLE_RATE)), HEADER_BYTES + 2 * sample);
  return file;
}
