import { signal } from '@preact/signals-core';
import type { Database } from '../../storage/database.ts';
import type { Installation, Notices } from '../../ui/services.ts';
import { registerServiceWorker } from './updates.ts';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Whether the app works offline yet, and how it can be added to the home screen. */
export class AppInstallation implements Installation {
  readonly #database: Database;
  readonly #offlineReady = signal(false);
  readonly #prompt = signal<InstallPromptEvent>();

  constructor(notices: Notices, database: Database) {
    this.#database = database;
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.#prompt.value = event as InstallPromptEvent;
    });
    addEventListener('appinstalled', () => {
      this.#prompt.value = undefined;
    });
    if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
    void registerServiceWorker(notices);
    void navigator.serviceWorker.ready.then(() => (this.#offlineReady.value = true));
  }

  get offlineReady(): boolean {
    return this.#offlineReady.value;
  }

  get method(): Installation['method'] {
    if (this.#prompt.value) return 'prompt';
    return isIos() && !isInstalled() ? 'share-menu' : undefined;
  }

  /** Whether the browser deletes the player's games if they stay away for a week. */
  get deletesGamesAfterAWeek(): boolean {
    return isIos() && !isInstalled() && this.#database.persistent === false;
  }

  /** Whether files must be saved through the share sheet, because a download may save nothing. */
  get savesBySharing(): boolean {
    return isIos() && isInstalled();
  }

  prompt(): void {
    void this.#prompt.value?.prompt();
    // A prompt can be shown once. The browser sends another if the player declines.
    this.#prompt.value = undefined;
  }
}

const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;

/** An iPad reports the same user agent as a Mac, so it is recognised by its touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Mac/.test(userAgent) && maxTouchPoints > 1);
}
