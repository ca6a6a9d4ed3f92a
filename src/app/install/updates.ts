// The package's own entry point is compiled for much older browsers, and is larger.
import { Workbox } from 'workbox-window/Workbox.js';
import { delay } from '../../lib/delay.ts';
import type { Notices } from '../../ui/services.ts';

const OFFLINE_NOTICE_MS = 5000;
/** The first service worker downloads the whole app, so it waits until the first screen has loaded. */
const FIRST_INSTALL_DELAY_MS = 1000;

/** Registers the service worker. A new version is not used until the player presses Update. */
export async function registerServiceWorker(notices: Notices): Promise<void> {
  const workbox = new Workbox('sw.js');
  let updateRequested = false;

  let wasControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (updateRequested) location.reload();
    // Another tab installed the update. This tab reloads only when the player asks.
    else if (wasControlled) offerUpdate(notices, location.reload.bind(location));
    else announceOfflineReady(notices);
    wasControlled = true;
  });

  if (!wasControlled) await delay(FIRST_INSTALL_DELAY_MS);
  const registration = await workbox.register().catch(() => undefined);
  if (!registration) return;
  onWaitingVersion(registration, () => {
    offerUpdate(notices, () => {
      updateRequested = true;
      workbox.messageSkipWaiting();
    });
  });
  // An installed app may stay open for weeks. Without a network the check fails, which is fine.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/**
 * Calls `onDownloaded` for each new version that has been downloaded. Workbox's own `waiting` event is not
 * used, because it stops after the first download that begins over a minute into the visit.
 */
function onWaitingVersion(registration: ServiceWorkerRegistration, onDownloaded: () => void): void {
  const reportIfWaiting = (worker: ServiceWorker | null): void => {
    // With no active worker this is the first version, which activates without waiting.
    if (worker?.state === 'installed' && registration.active) onDownloaded();
  };
  const followDownload = (): void => {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      reportIfWaiting(worker);
    });
  };
  registration.addEventListener('updatefound', followDownload);
  followDownload();
  reportIfWaiting(registration.waiting);
}

function offerUpdate(notices: Notices, run: () => void): void {
  // Withdrawn first, so that it is shown again even if an earlier offer was dismissed.
  notices.set('update', undefined);
  notices.set('update', {
    message: { key: 'notice.newVersion' },
    action: { label: 'notice.update', run },
  });
}

function announceOfflineReady(notices: Notices): void {
  notices.set('offline', { message: { key: 'notice.offlineReady' }, tone: 'brief' });
  setTimeout(() => {
    notices.set('offline', undefined);
  }, OFFLINE_NOTICE_MS);
}
