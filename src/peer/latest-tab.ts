import { signal } from '@preact/signals-core';

/** Returns a reactive function that says whether the player has used this tab since any other. */
export function trackLatestTab(): () => boolean {
  const tabs = new BroadcastChannel('battleship-latest-tab');
  const isLatest = signal(true);
  const claim = (): void => {
    if (document.hidden) return;
    isLatest.value = true;
    tabs.postMessage('claimed');
  };
  tabs.onmessage = ({ data }) => (isLatest.value = data === 'released');
  for (const type of ['focus', 'visibilitychange', 'pointerdown', 'keydown'])
    addEventListener(type, claim);
  addEventListener('pagehide', () => {
    if (isLatest.value) tabs.postMessage('released');
  });
  claim();
  return () => isLatest.value;
}
