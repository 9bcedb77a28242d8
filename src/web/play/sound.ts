import { refuse } from "../../core/problem.ts";
import { APP, settingsOf, sound, soundSet } from "../settings.ts";

export type Cue = "tick" | "bump" | "won" | "lost" | "goodbye";

interface Tune {
  readonly wave: OscillatorType;
  /** In semitones above concert A. */
  readonly notes: readonly number[];
  /** Seconds from one note to the next, and for each to die away. */
  readonly beat: number;
  readonly ring: number;
}

const TICK: Tune = { wave: "triangle", notes: [7], beat: 0, ring: 0.05 };
const BUMP: Tune = { wave: "sine", notes: [-20], beat: 0, ring: 0.12 };

const chime = (...notes: number[]): Tune => ({ wave: "sine", notes, beat: 0.13, ring: 0.7 });
const bleep = (...notes: number[]): Tune => ({ wave: "square", notes, beat: 0.075, ring: 0.12 });

const FANFARES = {
  chimes: { won: chime(3, 7, 10, 15), lost: chime(-2, -5, -9, -15), goodbye: chime(10, 3) },
  arcade: { won: bleep(-2, 3, 7, 10, 7, 10, 15), lost: bleep(-5, -7, -10, -14, -19, -26), goodbye: bleep(7, 3, -2) },
};
const SPOKEN = { won: "Very good!", lost: "Oh-oh!", goodbye: "Goodbye!" };

let audio: AudioContext | undefined;

function play({ wave, notes, beat, ring }: Tune): void {
  audio ??= new AudioContext();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * beat;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(wave === "square" ? 0.05 : 0.18, start)
      .exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}

let moveSound: AudioBuffer | undefined;

async function decode(file: ArrayBuffer): Promise<AudioBuffer> {
  const sun = (await import("./sun-audio.ts")).readSunAudio(file);
  if (!sun) return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(file);
  const buffer = new AudioBuffer({ length: sun.samples.length, sampleRate: sun.sampleRate });
  buffer.copyToChannel(sun.samples, 0);
  return buffer;
}

/** Takes a sound file for the tick of a move. */
export async function setMoveSound(file: ArrayBuffer): Promise<void> {
  moveSound = await decode(file).catch(() => refuse("the file is no sound that this browser can play"));
}

function playFile(buffer: AudioBuffer): void {
  audio ??= new AudioContext();
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

export function playCue(cue: Cue): void {
  const settings = settingsOf(APP);
  if (!sound.of(settings)) return;
  const set = soundSet.of(settings);
  if (cue === "tick" && moveSound) playFile(moveSound);
  else if (cue === "tick" || cue === "bump") play(cue === "tick" ? TICK : BUMP);
  else if (set === "voice") globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(SPOKEN[cue]));
  else play(FANFARES[set][cue]);
}
