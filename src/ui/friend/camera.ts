export type CameraTrouble = 'refused' | 'missing' | 'busy';

/** The camera, from `open` until `close`. It comes back by itself after the app was in the background. */
export class Camera {
  stream: MediaStream | undefined;
  trouble: CameraTrouble | undefined;
  choices: MediaDeviceInfo[] = [];

  readonly #changed: () => void;
  #use: AbortController | undefined;
  #chosen: string | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Never rejects. It stays pending for as long as the browser is asking for permission. */
  async open(deviceId = this.#chosen): Promise<void> {
    this.close();
    this.#chosen = deviceId;
    const { signal } = (this.#use = new AbortController());
    const revive = (): void => {
      if (!document.hidden && this.trouble !== 'refused' && !this.#isLive) void this.open();
    };
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: {
          width: 1280,
          ...(deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' }),
        },
      });
      if (signal.aborted) {
        stop(stream);
        return;
      }
      this.stream = stream;
      this.trouble = undefined;
      stream.getVideoTracks()[0]?.addEventListener('ended', revive, { signal });
      const devices = await navigator.mediaDevices.enumerateDevices();
      this.choices = devices.filter(({ kind }) => kind === 'videoinput');
    } catch (error) {
      if (signal.aborted) return;
      this.trouble = troubleOf(error);
      this.#chosen = undefined;
    }
    document.addEventListener('visibilitychange', revive, { signal });
    this.#changed();
  }

  close(): void {
    this.#use?.abort();
    if (this.stream) stop(this.stream);
    this.stream = undefined;
  }

  get #isLive(): boolean {
    const track = this.stream?.getVideoTracks()[0];
    return track?.readyState === 'live' && !track.muted;
  }
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** Plain http has no `mediaDevices` at all, which arrives here as a TypeError. */
function troubleOf(error: unknown): CameraTrouble {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}
