// Plays the app's sounds. Tunes are synthesised with the Web Audio API, and words are spoken with speech synthesis. A
// sound file can replace the tick of a move.
import { sound, soundSet } from "../../../core/contract/settings.ts";
import { throwInputError } from "../../../core/util/result.ts";
import {
  END_GAIN,
  frequencyOf,
  type SoundCue,
  SPOKEN_WORDS,
  startGainOf,
  TUNES,
  type Tune,
} from "../../../play/sounds.ts";
import { APP_SCOPE, settingsOf } from "../../app/settings.ts";

export type PageSoundCue = SoundCue | "tick" | "bump";

const TICK: Tune = { wave: "triangle", notes: [7], noteSeconds: 0, fadeSeconds: 0.05 };
const BUMP: Tune = { wave: "sine", notes: [-20], noteSeconds: 0, fadeSeconds: 0.12 };

let context: AudioContext | undefined;

/** iOS interrupts an audio context when the screen locks or the tab changes, and it stays silent until it is resumed. */
function runningAudioContext(): AudioContext {
  context ??= new AudioContext();
  // Resuming fails during a phone call, for example. The next sound then tries again.
  if (context.state !== "running") context.resume().catch(() => undefined);
  return context;
}

function playTune(tune: Tune): void {
  const { wave, notes, noteSeconds, fadeSeconds } = tune;
  const audio = runningAudioContext();
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * noteSeconds;
    const tone = new OscillatorNode(audio, { type: wave, frequency: frequencyOf(note) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(startGainOf(tune), start).exponentialRampToValueAtTime(END_GAIN, start + fadeSeconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + fadeSeconds);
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

/** Uses a sound file in place of the tick of a move. */
export async function setMoveSound(file: ArrayBuffer): Promise<void> {
  moveSound = await decode(file).catch(() => throwInputError("the file is no sound that this browser can play"));
}

function playFile(buffer: AudioBuffer): void {
  const audio = runningAudioContext();
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

function playNow(cue: PageSoundCue): void {
  const settings = settingsOf(APP_SCOPE);
  if (!sound.of(settings)) return;
  const set = soundSet.of(settings);
  if (cue === "tick" && moveSound) playFile(moveSound);
  else if (cue === "tick" || cue === "bump") playTune(cue === "tick" ? TICK : BUMP);
  else if (set === "voice") globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(SPOKEN_WORDS[cue]));
  else playTune(TUNES[set][cue]);
}

/** Plays a sound in a microtask, so that a move is still shown and saved if the browser's audio throws an error. */
export const playCue = (cue: PageSoundCue): void => queueMicrotask(() => playNow(cue));
