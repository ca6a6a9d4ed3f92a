import { signal } from '@preact/signals-core';

/** `no-reader`: the QR reader needs WebAssembly, which Lockdown Mode on iOS switches off. */
export type CameraProblem = 'refused' | 'missing' | 'busy' | 'no-reader';

export interface CameraState {
  readonly stream?: MediaStream | undefined;
  readonly problem?: CameraProblem | undefined;
  /** All of the device's cameras. They are known only once one has opened. */
  readonly devices: readonly MediaDeviceInfo[];
}

/** The camera, from `open` until `close`. It opens again after the app was in the background. */
export class Camera {
  readonly #state = signal<CameraState>({ devices: [] });
  #closing: AbortController | undefined;
  #deviceId: string | undefined;

  /** Reactive. */
  get state(): CameraState {
    return this.#state.value;
  }

  /** Never rejects. It stays pending for as long as the browser is asking for permission. */
  async open(deviceId = this.#deviceId): Promise<void> {
    this.close();
    if (!('WebAssembly' in globalThis)) {
      this.#update({ problem: 'no-reader' });
      return;
    }
    this.#deviceId = deviceId;
    const { signal: closed } = (this.#closing = new AbortController());
    const reopenIfStopped = (): void => {
      if (!document.hidden && this.state.problem !== 'refused' && !this.#isLive) void this.open();
    };
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: {
          width: 1280,
          ...(deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' }),
        },
      });
      if (closed.aborted) {
        stop(stream);
        return;
      }
      this.#update({ stream, problem: undefined });
      stream.getVideoTracks()[0]?.addEventListener('ended', reopenIfStopped, { signal: closed });
      const devices = await navigator.mediaDevices.enumerateDevices();
      this.#update({ devices: devices.filter(({ kind }) => kind === 'videoinput') });
    } catch (error) {
      if (closed.aborted) return;
      this.#update({ problem: problemOf(error) });
      this.#deviceId = undefined;
    }
    document.addEventListener('visibilitychange', reopenIfStopped, { signal: closed });
  }

  close(): void {
    this.#closing?.abort();
    if (this.state.stream) stop(this.state.stream);
    this.#update({ stream: undefined });
  }

  get #isLive(): boolean {
    const track = this.state.stream?.getVideoTracks()[0];
    return track?.readyState === 'live' && !track.muted;
  }

  #update(change: Partial<CameraState>): void {
    this.#state.value = { ...this.state, ...change };
  }
}

function stop(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

/** Plain http has no `mediaDevices` at all, which arrives here as a TypeError. */
function problemOf(error: unknown): CameraProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'refused';
  return name === 'NotReadableError' || name === 'AbortError' ? 'busy' : 'missing';
}
