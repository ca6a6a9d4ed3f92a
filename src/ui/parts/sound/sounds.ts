// Every sound, as layers of filtered noise and tones. Frequencies are in hertz, and times in seconds.
import { seededRandom } from '../../../rules/random.ts';

interface Layer {
  /** A filter over noise, or an oscillator's wave. */
  readonly source: 'lowpass' | 'bandpass' | 'highpass' | 'sine' | 'triangle';
  /** The filter's or the oscillator's frequency at the start and at the end. */
  readonly sweep: readonly [from: number, to: number];
  /** When the layer starts, measured from the start of the sound. */
  readonly at?: number;
  /** The time that the layer takes to reach full volume. It then fades until `length` is over. */
  readonly attack?: number;
  readonly length: number;
  readonly gain: number;
}

/** A musical note: a tone, and a quieter one an octave lower. */
const note = (pitch: number, at: number, length: number, gain: number): Layer[] => [
  { source: 'triangle', sweep: [pitch, pitch], at, attack: 0.015, length, gain },
  { source: 'sine', sweep: [pitch / 2, pitch / 2], at, attack: 0.015, length, gain: gain / 2 },
];

/** A short rising tone. `index` varies the pitch from one bubble to the next. */
const bubble = (at: number, index: number): Layer => ({
  source: 'sine',
  sweep: [170 + 45 * (index % 3), 420 + 60 * (index % 4)],
  at,
  length: 0.13,
  gain: 0.09,
});

/**
 * Each sound's layers. The gains make the sounds equally loud, which test/components/sounds.test.ts
 * measures.
 */
export const SOUNDS = {
  gun: [
    { source: 'bandpass', sweep: [2200, 500], length: 0.14, gain: 0.22 },
    { source: 'lowpass', sweep: [1000, 160], length: 0.45, gain: 0.6 },
    { source: 'sine', sweep: [170, 50], length: 0.36, gain: 0.24 },
  ],
  splash: [
    { source: 'sine', sweep: [320, 110], length: 0.14, gain: 0.2 },
    { source: 'bandpass', sweep: [1100, 3200], attack: 0.05, length: 0.6, gain: 0.66 },
    { source: 'highpass', sweep: [5000, 3000], at: 0.12, attack: 0.12, length: 0.65, gain: 0.08 },
  ],
  explosion: [
    { source: 'lowpass', sweep: [2000, 140], length: 1.3, gain: 0.3 },
    { source: 'bandpass', sweep: [700, 180], at: 0.07, length: 0.8, gain: 0.35 },
    { source: 'sine', sweep: [85, 32], length: 0.8, gain: 0.2 },
  ],
  sinking: [
    { source: 'lowpass', sweep: [2600, 90], length: 1.4, gain: 0.38 },
    { source: 'lowpass', sweep: [900, 60], at: 0.28, length: 2.1, gain: 0.62 },
    { source: 'triangle', sweep: [120, 42], at: 0.4, attack: 0.3, length: 1.9, gain: 0.14 },
    ...[1.05, 1.25, 1.38, 1.6, 1.72, 1.95].map(bubble),
  ],
  // A sonar ping, and its quieter echo.
  ping: [0, 0.75].map((at, index): Layer => ({
    source: 'sine',
    sweep: [1050, 1010],
    at,
    length: 1.3,
    gain: index ? 0.06 : 0.19,
  })),
  jets: [
    { source: 'highpass', sweep: [7500, 3800], attack: 0.4, length: 1.13, gain: 0.26 },
    { source: 'bandpass', sweep: [5000, 900], attack: 0.45, length: 1.1, gain: 0.12 },
  ],
  torpedo: [
    { source: 'highpass', sweep: [3000, 1500], length: 0.2, gain: 0.14 },
    { source: 'triangle', sweep: [210, 290], attack: 0.3, length: 1.55, gain: 0.19 },
    { source: 'bandpass', sweep: [300, 600], attack: 0.2, length: 1.4, gain: 0.2 },
  ],
  chime: [
    { source: 'sine', sweep: [1319, 1319], length: 0.5, gain: 0.18 },
    { source: 'sine', sweep: [1760, 1760], at: 0.14, length: 0.85, gain: 0.18 },
  ],
  win: [392, 523, 659, 784].flatMap((pitch, index) =>
    note(pitch, 0.14 * index, 0.5 + 0.3 * index, 0.15),
  ),
  loss: [294, 262, 233, 196].flatMap((pitch, index) =>
    note(pitch, 0.34 * index, 0.7 + 0.5 * index, 0.15),
  ),
} satisfies Record<string, readonly Layer[]>;

export type Sound = keyof typeof SOUNDS;

const SAMPLE_RATE = 24_000;
const NOISE_SECONDS = 2;
/** The gain at the end of a fade. An exponential ramp cannot reach 0. */
const SILENT = 0.001;

let noise: AudioBuffer | undefined;

function makeNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: NOISE_SECONDS * SAMPLE_RATE, sampleRate: SAMPLE_RATE });
  const random = seededRandom([1]);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => 2 * random() - 1),
    0,
  );
  return buffer;
}

/** Mixes a sound once, off the main thread, so that playing it later costs almost nothing. */
export function renderSound(sound: Sound): Promise<AudioBuffer> {
  const layers: readonly Layer[] = SOUNDS[sound];
  const seconds = Math.max(...layers.map(({ at = 0, length }) => at + length));
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const layer of layers) addLayer(audio, layer);
  return audio.startRendering();
}

function addLayer(audio: OfflineAudioContext, layer: Layer): void {
  const { source: type, sweep, at = 0, attack = 0.004, length, gain } = layer;
  const isTone = type === 'sine' || type === 'triangle';
  const toneOrFilter = isTone
    ? new OscillatorNode(audio, { type })
    : new BiquadFilterNode(audio, { type });
  if (toneOrFilter instanceof OscillatorNode) toneOrFilter.start(at);
  else {
    const noiseSource = new AudioBufferSourceNode(audio, {
      buffer: (noise ??= makeNoise()),
      loop: true,
    });
    noiseSource.connect(toneOrFilter);
    noiseSource.start(at);
  }
  toneOrFilter.frequency
    .setValueAtTime(sweep[0], at)
    .exponentialRampToValueAtTime(sweep[1], at + length);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(gain, at + attack)
    .exponentialRampToValueAtTime(SILENT, at + length)
    .setValueAtTime(0, at + length);
  toneOrFilter.connect(envelope).connect(audio.destination);
}
