import type { ShotResult } from '../../game/record.ts';

export type Effect = 'miss' | 'hit' | 'sinking' | 'victory';

/** Of shots that land together, the loudest is heard. */
export function effectOf(results: readonly ShotResult[]): Effect {
  if (results.some(({ sunk }) => sunk.length)) return 'sinking';
  return results.some(({ hit }) => hit) ? 'hit' : 'miss';
}

/** A tone that glides: its wave, first and last pitch in hertz, start and length in seconds. */
type Tone = readonly [OscillatorType, number, number, number, number];

const EFFECTS: Record<Effect, { buzz: number[]; tones: Tone[] }> = {
  miss: {
    buzz: [12],
    tones: [
      ['sine', 260, 720, 0, 0.1],
      ['sine', 420, 980, 0.08, 0.09],
    ],
  },
  hit: {
    buzz: [60],
    tones: [
      ['sawtooth', 170, 40, 0, 0.3],
      ['square', 110, 30, 0, 0.35],
    ],
  },
  sinking: {
    buzz: [90, 50, 200],
    tones: [
      ['sawtooth', 170, 30, 0, 0.5],
      ['square', 110, 25, 0.1, 0.7],
      ['triangle', 520, 70, 0.25, 0.9],
    ],
  },
  victory: {
    buzz: [50, 70, 50, 70, 200],
    tones: [523, 659, 784, 1047].map((pitch, note) => [
      'triangle',
      pitch,
      pitch,
      note * 0.13,
      0.25 + note * 0.15,
    ]),
  },
};

let audio: AudioContext | undefined;

/** Browsers let sound start only during a tap or a key press, so this is called on each. */
export function wakeAudio(): void {
  if ('AudioContext' in window && audio?.state !== 'running')
    void (audio ??= new AudioContext()).resume();
}

/** Either half does nothing where the device has no sound or no vibration. */
export function playEffect(effect: Effect): void {
  const { buzz, tones } = EFFECTS[effect];
  if (!audio) return;
  (navigator as Partial<Navigator>).vibrate?.(buzz);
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
