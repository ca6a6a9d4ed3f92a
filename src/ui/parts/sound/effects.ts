import type { Settings } from '../../services.ts';
import { MUTED } from '../../settings.ts';
import type { ShotResult } from '../../../game/record.ts';

export type Effect = 'miss' | 'hit' | 'sinking' | 'victory';

/** The one effect for shots that are shown together: a sinking before a hit, and a hit before a miss. */
export function effectOf(results: readonly ShotResult[]): Effect {
  if (results.some(({ sunk }) => sunk.length)) return 'sinking';
  return results.some(({ hit }) => hit) ? 'hit' : 'miss';
}

/** A tone whose pitch slides. Pitches are in hertz, and times in seconds. */
type Tone = readonly [
  wave: OscillatorType,
  from: number,
  to: number,
  delay: number,
  length: number,
];

const EFFECTS: Record<Effect, { vibration: number[]; tones: Tone[] }> = {
  miss: {
    vibration: [12],
    tones: [
      ['sine', 260, 720, 0, 0.1],
      ['sine', 420, 980, 0.08, 0.09],
    ],
  },
  hit: {
    vibration: [60],
    tones: [
      ['sawtooth', 170, 40, 0, 0.3],
      ['square', 110, 30, 0, 0.35],
    ],
  },
  sinking: {
    vibration: [90, 50, 200],
    tones: [
      ['sawtooth', 170, 30, 0, 0.5],
      ['square', 110, 25, 0.1, 0.7],
      ['triangle', 520, 70, 0.25, 0.9],
    ],
  },
  victory: {
    vibration: [50, 70, 50, 70, 200],
    tones: [523, 659, 784, 1047].map((pitch, note) => [
      'triangle',
      pitch,
      pitch,
      note * 0.13,
      0.25 + note * 0.15,
    ]),
  },
};

/** The wait before starting the audio, so that the screen is painted first. */
const FIRST_PAINT_MS = 100;

let audio: AudioContext | undefined;

/** Browsers let audio start only during a tap or a key press, so this tries at each, until `until`. */
export function prepareSound(settings: Settings, until: AbortSignal): void {
  const start = (): void => {
    startAudio(settings);
  };
  // Starting the audio is slow, so it is done before the first shot where the browser allows.
  if ((navigator as Partial<Navigator>).userActivation?.isActive) setTimeout(start, FIRST_PAINT_MS);
  for (const type of ['click', 'keydown'])
    addEventListener(type, start, { signal: until, capture: true });
}

/** Call it during a tap or a key press. */
export function setMuted(settings: Settings, muted: boolean): void {
  void settings.set(MUTED, muted);
  startAudio(settings);
}

function startAudio(settings: Settings): void {
  if (!settings.get(MUTED) && 'AudioContext' in window && audio?.state !== 'running')
    // iOS refuses during a call. The next tap tries again.
    (audio ??= new AudioContext()).resume().catch(() => undefined);
}

/** Plays a sound and vibrates, unless muted, and as far as the device can. */
export function playEffect(settings: Settings, effect: Effect): void {
  const { vibration, tones } = EFFECTS[effect];
  // Sounds that were queued during a call would all play together after it.
  if (!audio || audio.state === 'interrupted' || settings.get(MUTED)) return;
  (navigator as Partial<Navigator>).vibrate?.(vibration);
  for (const [type, frequency, last, delay, length] of tones) {
    const start = audio.currentTime + delay;
    const [tone, loudness] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    tone.frequency
      .setValueAtTime(frequency, start)
      .exponentialRampToValueAtTime(last, start + length);
    loudness.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
