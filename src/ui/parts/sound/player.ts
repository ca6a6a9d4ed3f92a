// Plays the game's sound effects and vibrations.
import type { Settings } from '../../services.ts';
import { MUTED } from '../../settings.ts';
import { renderSound, SOUNDS, type Sound } from './sounds.ts';

/** The vibration for each sound, as milliseconds on and off. */
const VIBRATIONS: Partial<Record<Sound, number[]>> = {
  splash: [12],
  explosion: [70],
  sinking: [90, 50, 220],
  win: [50, 70, 50, 70, 200],
};

/** The wait before starting the audio, so that the screen is painted first. */
const AUDIO_START_DELAY_MS = 100;

let audio: AudioContext | undefined;
const buffers = new Map<Sound, AudioBuffer>();

/**
 * Browsers let audio start only during a tap or a key press. This tries to start it at each one,
 * until the `until` signal aborts.
 */
export function prepareSound(settings: Settings, until: AbortSignal): void {
  const start = (): void => {
    startAudio(settings);
  };
  // Starting the audio is slow, so it is done before the first shot where the browser allows.
  if ((navigator as Partial<Navigator>).userActivation?.isActive)
    setTimeout(start, AUDIO_START_DELAY_MS);
  for (const type of ['click', 'keydown'])
    addEventListener(type, start, { signal: until, capture: true });
}

/** Turns sound off or on. Call it during a tap or a key press, when browsers let audio start. */
export function setMuted(settings: Settings, muted: boolean): void {
  void settings.set(MUTED, muted);
  startAudio(settings);
}

function startAudio(settings: Settings): void {
  if (audio?.state === 'running' || settings.get(MUTED) || !('AudioContext' in window)) return;
  if (!audio)
    for (const sound of Object.keys(SOUNDS) as Sound[])
      void renderSound(sound).then((buffer) => buffers.set(sound, buffer));
  // iOS refuses to start audio during a phone call. The next tap tries again.
  (audio ??= new AudioContext()).resume().catch(() => undefined);
}

/** Unless muted, plays a sound after `delay` seconds, and vibrates if the device supports it. */
export function playSound(settings: Settings, sound: Sound, delay = 0): void {
  const [buffer, vibration] = [buffers.get(sound), VIBRATIONS[sound]];
  // A phone call interrupts audio. Sounds queued during the call would all play together after it.
  if (!audio || audio.state === 'interrupted' || settings.get(MUTED)) return;
  if (vibration) (navigator as Partial<Navigator>).vibrate?.(vibration);
  if (!buffer) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay);
}
