// The package's main file is compiled to ES5, which is half as large again.
import { Workbox } from 'workbox-window/Workbox.js';
import type { NoticeBoard } from './notice-board.ts';

const OFFLINE_NOTICE_MS = 5000;

/** Registers the service worker. A new version waits until the player asks for it. */
export async function keepOffline(board: NoticeBoard, onReady: () => void): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox('sw.js');
  let asked = false;

  const offerUpdate = (run: () => void): void => {
    board.withdraw('update');
    board.post('update', {
      text: 'A new version is ready. Your games are kept.',
      action: { label: 'Update', run },
    });
  };
  const reload = (): void => {
    location.reload();
  };

  workbox.addEventListener('waiting', () => {
    offerUpdate(() => {
      asked = true;
      workbox.messageSkipWaiting();
    });
  });

  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (asked) reload();
    // Another tab took the update. This one still waits to be asked.
    else if (controlled) offerUpdate(reload);
    else {
      board.post('offline', { text: 'Ready to play offline.', passing: true });
      // It lies over the top bar, so it makes way as soon as the player acts.
      const withdraw = board.withdraw.bind(board, 'offline');
      setTimeout(withdraw, OFFLINE_NOTICE_MS);
      addEventListener('pointerdown', withdraw, { once: true });
    }
    controlled = true;
  });
  void navigator.serviceWorker.ready.then(onReady);

  // An installed app may stay open for weeks. Without a network the check fails, which is fine.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
  await workbox.register().catch(() => undefined);
}
